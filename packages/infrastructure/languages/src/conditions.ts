import type { FactsBuilder, Term } from '@codegenie/graph/facts';

/** That a variable is of a type. */
export interface Proof {
  readonly name: string;
  readonly type: Term;
}

/** An expression's value, and what its being true or false proves. */
export interface Condition {
  readonly value: Term;
  readonly ifTrue: readonly Proof[];
  readonly ifFalse: readonly Proof[];
}

const NONE: readonly Proof[] = [];

/** A judgment on how many are worth keeping, which also keeps a long chain linear. */
const MAX_PROOFS = 8;

export function proving(value: Term, proof?: Proof): Condition {
  return { value, ifTrue: proof ? [proof] : NONE, ifFalse: NONE };
}

export function negation({ ifTrue, ifFalse }: Condition): Condition {
  return { value: 0, ifTrue: ifFalse, ifFalse: ifTrue };
}

export function conjunction(first: Condition, second: Condition): Condition {
  return { value: second.value, ifTrue: joined(first.ifTrue, second.ifTrue), ifFalse: NONE };
}

export function disjunction(
  terms: FactsBuilder['terms'],
  first: Condition,
  second: Condition,
): Condition {
  const ifTrue = first.ifTrue.flatMap(({ name, type }) => {
    const other = second.ifTrue.find((proof) => proof.name === name);
    return other ? [{ name, type: terms.either([type, other.type]) }] : [];
  });
  return {
    value: terms.either([first.value, second.value]),
    ifTrue,
    ifFalse: joined(first.ifFalse, second.ifFalse),
  };
}

/** From here to the end of the scope or the arm. */
export function assume({ scopes, terms }: FactsBuilder, proofs: readonly Proof[]): void {
  for (const { name, type } of proofs) scopes.narrow(terms.intern(name), type);
}

function joined(first: readonly Proof[], second: readonly Proof[]): readonly Proof[] {
  return second.length === 0 ? first : [...first, ...second].slice(-MAX_PROOFS);
}
