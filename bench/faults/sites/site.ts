export const KINDS = ['throw', 'constant', 'deletion', 'data'] as const;

export type Kind = (typeof KINDS)[number];

/** Replaces a range of bytes. With no text, the range is a literal that gets another value. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text?: string;
}

/** A function, constant, export or data file, with each way to make one fault in it. */
export interface Site {
  readonly kind: Kind;
  readonly path: string;
  readonly name: string;
  readonly edits: readonly Edit[];
}
