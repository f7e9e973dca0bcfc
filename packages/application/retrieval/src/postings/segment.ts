import { type Hasher, lazy, leadingCount, type OpenFile } from '@codegenie/contracts';
import { joinTexts, type Key, packSections, Sections } from '@codegenie/graph';
import type { Entry } from './model.ts';

/*
 * A segment is the length and the checksum of its head, the head, and then the postings. Those are read a
 * list at a time, so each block of them has a checksum of its own.
 */

const PREFIX_BYTES = 8;
const BLOCK = 1024;
const WORD = Uint32Array.BYTES_PER_ELEMENT;

const SECTION = {
  header: 0,
  names: 1,
  versions: 2,
  notes: 3,
  passages: 4,
  keys: 5,
  starts: 6,
  checksums: 7,
} as const;

export interface Header {
  /** Stands for the product's code and this copy of the repository. */
  readonly origin: string;
  /** Stands for the entries of the main segment. */
  readonly main: string;
  /** Of the whole corpus, if it could be told. */
  readonly stamp?: string | undefined;
  /** The entries of the main segment that are gone or have changed. */
  readonly outdated: readonly number[];
}

export interface Content {
  readonly entries: readonly Entry[];
  readonly passages: Int32Array;
  /** Rising. */
  readonly keys: Int32Array;
  /** Where the postings of each key start, and then where the last end. */
  readonly starts: Int32Array;
  readonly postings: Uint32Array;
}

/** Stored bytes are not what was written. */
export class DamagedSegment extends Error {
  override readonly name = 'DamagedSegment';
}

export function packSegment(header: Header, content: Content, hasher: Hasher): Uint8Array[] {
  const { entries, passages, keys, starts, postings } = content;
  const body = new Uint8Array(postings.buffer, postings.byteOffset, postings.byteLength);
  const checksums = Int32Array.from({ length: Math.ceil(postings.length / BLOCK) }, (_, block) =>
    hasher.checksum(blockOf(body, block)),
  );
  const texts = (['name', 'version', 'note'] as const).map((field) =>
    joinTexts(entries.map((entry) => entry[field])),
  );
  const head = packSections([JSON.stringify(header), ...texts, passages, keys, starts, checksums]);
  return [new Uint8Array(Int32Array.of(head.length, hasher.checksum(head)).buffer), head, body];
}

export class Segment {
  readonly header: Header;
  readonly names: readonly string[];
  readonly versions: () => readonly string[];
  readonly notes: () => readonly string[];
  readonly passages: Int32Array;
  readonly keys: Int32Array;
  readonly starts: Int32Array;
  readonly #checksums: Int32Array;
  readonly #file: OpenFile;
  readonly #bodyAt: number;
  readonly #hasher: Hasher;

  constructor(file: OpenFile, hasher: Hasher) {
    const [length = 0, checksum] = new Int32Array(
      aligned(file.read(0, PREFIX_BYTES), PREFIX_BYTES),
    );
    const isWhole = length > 0 && file.read(PREFIX_BYTES + length - 1, 1).length === 1;
    const head = isWhole ? file.read(PREFIX_BYTES, length) : undefined;
    if (!head || hasher.checksum(head) !== checksum) throw new DamagedSegment();
    const sections = new Sections(head);
    this.header = JSON.parse(sections.text(SECTION.header));
    this.passages = sections.integers(SECTION.passages);
    const textsOf = (section: number): string[] =>
      this.passages.length > 0 ? sections.texts(section) : [];
    this.names = textsOf(SECTION.names);
    this.versions = lazy(() => textsOf(SECTION.versions));
    this.notes = lazy(() => textsOf(SECTION.notes));
    this.keys = sections.integers(SECTION.keys);
    this.starts = sections.integers(SECTION.starts);
    this.#checksums = sections.integers(SECTION.checksums);
    this.#file = file;
    this.#bodyAt = PREFIX_BYTES + length;
    this.#hasher = hasher;
  }

  postingsOf(key: Key): Uint32Array {
    const at = leadingCount(this.keys, (each) => each < key);
    if (this.keys[at] !== key) return new Uint32Array();
    return this.read(this.starts[at] as number, this.starts[at + 1] as number);
  }

  /** The postings between two of `starts`. */
  read(start: number, end: number): Uint32Array {
    const [first, last] = [Math.floor(start / BLOCK), Math.ceil(end / BLOCK)];
    const bytes = this.#file.read(
      this.#bodyAt + first * BLOCK * WORD,
      (last - first) * BLOCK * WORD,
    );
    for (let block = first; block < last; block++)
      if (this.#hasher.checksum(blockOf(bytes, block - first)) !== this.#checksums[block])
        throw new DamagedSegment();
    return new Uint32Array(bytes.buffer, bytes.byteOffset + (start % BLOCK) * WORD, end - start);
  }

  close(): void {
    this.#file.close();
  }
}

function blockOf(bytes: Uint8Array, block: number): Uint8Array {
  return bytes.subarray(block * BLOCK * WORD, (block + 1) * BLOCK * WORD);
}

function aligned(bytes: Uint8Array, length: number): ArrayBuffer {
  const copy = new Uint8Array(length);
  copy.set(bytes);
  return copy.buffer;
}
