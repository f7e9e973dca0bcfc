import { type Key, keyIn } from '@codegenie/graph';

/*
 * An index is of entries, such as files. Each has one passage or more, such as a file's symbols. For each
 * term in each field, it lists the passages that have it.
 */

export const Field = {
  body: 0,
  name: 1,
  /** A signature and a first line of documentation. */
  head: 2,
  /** The names around it: of its class, its file or its folders. */
  place: 3,
  /** A whole name or path, which is not split into terms. */
  exact: 4,
} as const;
export type Field = (typeof Field)[keyof typeof Field];

export function keyOfTerm(field: Field, term: string): Key {
  return keyIn(field, term);
}

/** A posting is a passage's number above a count. */
export const COUNT_BITS = 8;
export const MAX_COUNT = (1 << COUNT_BITS) - 1;

/** The columns of a passage. Its `kind` and its `symbol` mean what its corpus says. */
export const Passage = {
  entry: 0,
  symbol: 1,
  kind: 2,
  /** In terms of its body. */
  length: 3,
  /** The square of the length of its vector of log counts, in tenths. */
  norm: 4,
  width: 5,
} as const;

export interface Entry {
  readonly name: string;
  /** It is indexed again when this changes. */
  readonly version: string;
  /** Whatever its corpus wants to have at hand. */
  readonly note: string;
}
