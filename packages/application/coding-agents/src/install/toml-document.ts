import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import {
  type Document,
  isSame,
  lineBreakOf,
  type Path,
  refusal,
  spliced,
  valueAt,
} from './document.ts';

type Fields = Readonly<Record<string, unknown>>;

/** TOML in which what is edited is a table with a header of its own, and holds texts or lists of texts. */
export class TomlDocument implements Document {
  readonly #file: string;
  #text: string;

  constructor(file: string, text: string) {
    this.#file = file;
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }

  get(path: Path): unknown {
    return valueAt(getStaticTOMLValue(this.#tree()), path);
  }

  merge(path: readonly string[], fields: Fields): void {
    const changed = Object.entries(fields).filter(
      ([key, value]) => !isSame(this.get([...path, key]), value),
    );
    for (const [key, value] of changed.reverse()) {
      const table = this.#tableAt(path) ?? this.#addTable(path);
      const pair = table.body.find(({ key: { keys } }) =>
        isSame(keys.map(getStaticTOMLValue), [key]),
      );
      const header = this.#lineEndAt(table.key.range[1]);
      this.#text = pair
        ? spliced(this.#text, ...pair.value.range, literalOf(value))
        : spliced(
            this.#text,
            header,
            header,
            `${lineBreakOf(this.#text)}${key} = ${literalOf(value)}`,
          );
    }
  }

  remove(path: Path): void {
    const own = this.#tables().filter(({ resolvedKey }) =>
      isSame(resolvedKey.slice(0, path.length), path),
    );
    for (const { range } of own.reverse()) {
      const before = this.#text.slice(0, range[0]).replace(/(?:\r?\n){0,2}[ \t]*$/, '');
      const after = this.#text.slice(this.#lineEndAt(range[1]));
      this.#text = before === '' ? after.trimStart() : before + after;
    }
    if (this.get(path) !== undefined) throw this.#notATable(path);
  }

  #addTable(path: readonly string[]): AST.TOMLTable {
    const lineBreak = lineBreakOf(this.#text);
    const header = `[${path.join('.')}]`;
    // The table goes before the last line break, so that the file ends as it did.
    const end = this.#text.search(/(?:\r?\n)?$/);
    try {
      this.#text =
        this.#text === ''
          ? header + lineBreak
          : spliced(this.#text, end, end, lineBreak + lineBreak + header);
      return this.#tableAt(path) as AST.TOMLTable;
    } catch {
      // The text was valid, so the header has clashed with an inline table or a dotted key.
      throw this.#notATable(path);
    }
  }

  #tableAt(path: Path): AST.TOMLTable | undefined {
    return this.#tables().find(({ resolvedKey }) => isSame(resolvedKey, path));
  }

  #tables(): AST.TOMLTable[] {
    return this.#tree().body[0].body.filter((node) => node.type === 'TOMLTable');
  }

  #lineEndAt(offset: number): number {
    return offset + this.#text.slice(offset).search(/\r?\n|$/);
  }

  #tree(): AST.TOMLProgram {
    try {
      return parseTOML(this.#text, { tomlVersion: '1.1' });
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      throw refusal(`${this.#file}:${error.lineNumber}`, `invalid TOML: ${error.message}`);
    }
  }

  #notATable(path: Path): Error {
    return refusal(
      this.#file,
      `${path[0]} is written inline. Give each entry a header, such as [${path.join('.')}]`,
    );
  }
}

/** A string of JSON is a string of TOML too. */
function literalOf(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(literalOf).join(', ')}]` : JSON.stringify(value);
}
