/** What was read of a file. */
export const State = { text: 0, code: 1, binary: 2, prelude: 3 } as const;
export type State = (typeof State)[keyof typeof State];

export function isNodeState(state: number | undefined): boolean {
  return state === State.text || state === State.code;
}

/** One file's facts and links, packed. */
export interface RecordBytes {
  readonly facts: Uint8Array;
  readonly links: Uint8Array;
}

/** What a file adds to the totals. The first three are also the lengths of the first runs of its keys. */
export interface Counts {
  readonly targets: number;
  readonly symbolKeys: number;
  readonly unresolvedCalls: number;
  readonly symbols: number;
  readonly resolvedCalls: number;
  readonly externalCalls: number;
  readonly missingImports: number;
}

/** A file whose entry is made anew. */
export interface NewEntry {
  readonly path: string;
  readonly hash: string;
  readonly state: State;
  readonly record?: RecordBytes;
  readonly counts?: Counts;
  /** The keys of its targets, symbols and unresolved calls, then those that its links stand on, and its strings'. */
  readonly keys?: Int32Array;
}

/** A file's entry in the next index: a new one, or the position of one that is kept as it is. */
export type Entry = NewEntry | number;

export const Column = {
  state: 0,
  /** Whether the record is in the index itself, and not in the pack. */
  isRecent: 1,
  offset: 2,
  factsLength: 3,
  linksLength: 4,
  checksum: 5,
  firstKey: 6,
  targets: 7,
  symbolKeys: 8,
  unresolvedCalls: 9,
  symbols: 10,
  resolvedCalls: 11,
  externalCalls: 12,
  missingImports: 13,
  width: 14,
} as const;
