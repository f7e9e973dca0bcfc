import { type Facts, TermColumn } from '../facts/facts.ts';
import { Op, type Term } from '../facts/vocabulary.ts';
import type { Declaration, Unit } from './declaration.ts';

/** False if the argument is a literal, and the parameter takes only others. That picks an overload. */
export function mayEqual({ facts }: Unit, argument: Term, parameter: Declaration): boolean {
  const isKeyword = facts.terms.get(argument, TermColumn.op) === Op.keyword;
  const given = literalOf(facts, isKeyword ? facts.terms.get(argument, TermColumn.a) : argument);
  if (given === undefined) return true;
  const taken = optionsOf(parameter.unit.facts, parameter.type).map((term) =>
    literalOf(parameter.unit.facts, term),
  );
  return taken.some((key) => key === undefined || key === given);
}

function literalOf({ terms }: Facts, term: Term): number | undefined {
  return terms.get(term, TermColumn.op) === Op.literal ? terms.get(term, TermColumn.b) : undefined;
}

function optionsOf(facts: Facts, term: Term): Term[] {
  if (facts.terms.get(term, TermColumn.op) !== Op.either) return [term];
  const list = facts.terms.get(term, TermColumn.a);
  return Array.from({ length: facts.lengthOf(list) }, (_, at) => facts.item(list, at));
}
