import { leadingCount } from '@codegenie/contracts';
import type { Spot } from '@codegenie/graph/servers';

/** From 0, in UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

const IN_NAME = /[\p{ID_Continue}$]/u;

/** A text, with its places as the graph counts them and as a server does, whose lines may differ. */
export class Document {
  readonly text: string;
  readonly #ours: readonly number[];
  readonly #theirs: readonly number[];

  /** The text has no byte order mark. */
  constructor(text: string, lineBreak: RegExp) {
    this.text = text;
    this.#ours = lineStarts(text, /\n/g);
    this.#theirs = lineStarts(text, lineBreak);
  }

  positionOf({ line, column }: Spot): Position {
    const offset = offsetOf(this.#ours, { line: line - 1, character: column - 1 });
    return positionAt(this.#theirs, offset);
  }

  /** What a server marks, and where that starts. */
  nameIn({ start, end }: Range): Spot & { readonly name: string } {
    // A server that reads the file itself may count its byte order mark. No name starts in a word.
    const mark = Number(start.line === 0 && IN_NAME.test(this.text[start.character - 1] ?? ''));
    const offset = offsetOf(this.#theirs, start) - mark;
    const { line, character } = positionAt(this.#ours, offset);
    const name = this.text.slice(offset, offsetOf(this.#theirs, end) - mark);
    return { line: line + 1, column: character + 1, name };
  }
}

function lineStarts(text: string, lineBreak: RegExp): number[] {
  return [0, ...Array.from(text.matchAll(lineBreak), (found) => found.index + found[0].length)];
}

function offsetOf(starts: readonly number[], { line, character }: Position): number {
  return (starts[line] ?? Infinity) + character;
}

function positionAt(starts: readonly number[], offset: number): Position {
  const line = leadingCount(starts, (start) => start <= offset) - 1;
  return { line, character: offset - (starts[line] as number) };
}
