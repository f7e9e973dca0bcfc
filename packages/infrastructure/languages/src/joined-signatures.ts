import { type DeclarationIndex, type FactsBuilder, Flag, type Kind } from '@codegenie/graph/facts';

/**
 * Joins the signatures of a function, which stand together, into one symbol. Only the first is a
 * member. The implementation that may end them is no signature that callers see.
 */
export class JoinedSignatures {
  readonly #facts: FactsBuilder;
  #open:
    | { readonly name: string; readonly flags: number; readonly first: DeclarationIndex }
    | undefined;

  constructor(facts: FactsBuilder) {
    this.#facts = facts;
  }

  /** Whether the next function of this name would continue the one before it. */
  continues(name: string): boolean {
    return this.#open?.name === name;
  }

  declare(name: string, kind: Kind, flags: number, hasBody: boolean): DeclarationIndex {
    const first =
      this.continues(name) && this.#open?.flags === flags ? this.#open.first : undefined;
    const own = first === undefined ? flags : (flags & ~Flag.member) | Flag.continues;
    const declaration = this.#facts.declare(name, kind, own);
    if (first !== undefined && !hasBody) this.#facts.overload(first, declaration);
    this.#open = hasBody ? undefined : { name, flags, first: first ?? declaration };
    return declaration;
  }
}
