/*
 * Several arrays of integers and texts as one run of bytes: their number, the length of each in
 * bytes, and then each, padded to four bytes. Integers are in the machine's own byte order, since
 * these bytes are a cache that never leaves it.
 */

export type Section = Int32Array | Uint8Array | readonly number[] | string;

const WORD = Int32Array.BYTES_PER_ELEMENT;
const SEPARATOR = '\0';

const padded = (length: number): number => (length + WORD - 1) & -WORD;

export function packSections(sections: readonly Section[]): Uint8Array {
  const lengths = sections.map(byteLengthOf);
  let at = (1 + sections.length) * WORD;
  const bytes = Buffer.alloc(lengths.reduce((sum, length) => sum + padded(length), at));
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / WORD);
  words[0] = sections.length;
  words.set(lengths, 1);
  for (let index = 0; index < sections.length; index++) {
    const section = sections[index] as Section;
    if (typeof section === 'string') bytes.write(section, at);
    else if (section instanceof Uint8Array) bytes.set(section, at);
    else words.set(section, at / WORD);
    at += padded(lengths[index] as number);
  }
  return bytes;
}

function byteLengthOf(section: Section): number {
  if (typeof section === 'string') return Buffer.byteLength(section);
  return section instanceof Uint8Array ? section.length : section.length * WORD;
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
    return this.#words[1 + index] as number;
  }

  #startOf(index: number): number {
    let start = (1 + (this.#words[0] as number)) * WORD;
    for (let earlier = 0; earlier < index; earlier++) start += padded(this.#lengthOf(earlier));
    return start;
  }
}
