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

/** Of a site whose offsets count the UTF-16 units of a text. */
export function inBytes(site: Site, text: string): Site {
  const offset = (index: number): number => Buffer.byteLength(text.slice(0, index));
  const edits = site.edits.map((it) => ({ ...it, start: offset(it.start), end: offset(it.end) }));
  return { ...site, edits };
}
