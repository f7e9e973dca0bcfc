/*
 * Several arrays of integers and texts as one run of bytes: their number, the length of each in
 * bytes, and then each, padded to four bytes. A negative length marks 16-bit integers. Integers are in the machine's own byte order, since
 * these bytes are a cache that never leaves it.
 */

export type Cells = Int32Array | Uint16Array;
export type Section = Cells | Uint8Array | string;

const WORD = Int32Array.BYTES_PER_ELEMENT;
const SEPARATOR = '\0';

const padded = (length: number): number => (length + WORD - 1) & -WORD;

export function packSections(sections: readonly Section[]): Uint8Array {
  const lengths = sections.map(byteLengthOf);
  let at = (1 + sections.length) * WORD;
  const bytes = Buffer.alloc(lengths.reduce((sum, length) => sum + padded(length), at));
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / WORD);
  words[0] = sections.length;
  for (let index = 0; index < sections.length; index++) {
    const section = sections[index] as Section;
    const length = lengths[index] as number;
    words[1 + index] = section instanceof Uint16Array ? -length : length;
    if (typeof section === 'string') bytes.write(section, at);
    else bytes.set(new Uint8Array(section.buffer, section.byteOffset, length), at);
    at += padded(length);
  }
  return bytes;
}

function byteLengthOf(section: Section): number {
  return typeof section === 'string' ? Buffer.byteLength(section) : section.byteLength;
}

/** Integers in half the space, if all of them allow it. Those of most files do. */
export function narrowed(integers: Cells | readonly number[]): Cells {
  let bits = 0;
  for (let at = 0; at < integers.length; at++) bits |= integers[at] as number;
  return bits >>> 16 === 0 ? new Uint16Array(integers) : new Int32Array(integers);
}

/** Texts as one section. None may hold a NUL. */
export function joinTexts(texts: readonly string[]): string {
  return texts.join(SEPARATOR);
}

/** Reads packed sections in place. The bytes must start on a four-byte boundary. */
export class Sections {
  readonly #bytes: Buffer;
  readonly #words: Int32Array;

  constructor({ buffer, byteOffset, length }: Uint8Array) {
    this.#bytes = Buffer.from(buffer, byteOffset, length);
    this.#words = new Int32Array(buffer, byteOffset, length / WORD);
  }

  integers(index: number): Int32Array {
    const start = this.#startOf(index);
    return this.#words.subarray(start / WORD, (start + this.#lengthOf(index)) / WORD);
  }

  /** For a section that may have been `narrowed`. */
  cells(index: number): Cells {
    const { buffer, byteOffset } = this.#words;
    const length = this.#words[1 + index] as number;
    if (length > 0) return this.integers(index);
    return new Uint16Array(buffer, byteOffset + this.#startOf(index), -length / 2);
  }

  bytes(index: number): Uint8Array {
    const start = this.#startOf(index);
    return this.#bytes.subarray(start, start + this.#lengthOf(index));
  }

  text(index: number): string {
    const start = this.#startOf(index);
    return this.#bytes.toString('utf8', start, start + this.#lengthOf(index));
  }

  texts(index: number): string[] {
    return this.text(index).split(SEPARATOR);
  }

  #lengthOf(index: number): number {
    return Math.abs(this.#words[1 + index] as number);
  }

  #startOf(index: number): number {
    let start = (1 + (this.#words[0] as number)) * WORD;
    for (let earlier = 0; earlier < index; earlier++) start += padded(this.#lengthOf(earlier));
    return start;
  }
}
