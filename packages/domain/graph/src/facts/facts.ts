import { Rows } from './rows.ts';
import { type Cells, joinTexts, narrowed, packSections, Sections } from './sections.ts';
import { type NameIndex, Op, Space, type Term, type TermList } from './vocabulary.ts';

/** The columns of a declaration. Row 0 is the file's module. */
export const Declared = {
  name: 0,
  kind: 1,
  flags: 2,
  parent: 3,
  /** The annotation. For a function, that of its result. */
  type: 4,
  /** What it is given. For a function, what it returns. */
  value: 5,
  /** A list of what it takes members from: base classes, spreads, wildcard imports. */
  bases: 6,
  /** A list of its type parameters. */
  generics: 7,
  /** The next signature of an overloaded function. */
  overload: 8,
  /** Its row among the symbols, or 0. */
  symbol: 9,
  width: 10,
} as const;

export const TermColumn = { op: 0, a: 1, b: 2, width: 3 } as const;

/** A site is a place where a name is written. Its owner is the symbol around it. */
export const Site = { use: 0, term: 1, name: 2, owner: 3, line: 4, column: 5, width: 6 } as const;

/** A site's `use` has, above these bits, the spaces in which its name is meant. */
export const SPACE_SHIFT = 8;
export const USE_MASK = (1 << SPACE_SHIFT) - 1;

/** And above those, what sort of code the site is in. */
export const Mark = {
  /** It runs only when the file is run as a program. */
  asProgram: 1 << (SPACE_SHIFT + 4),
  /** It is the annotation of a parameter or a result, in a language that has no space for types. */
  inSignature: 1 << (SPACE_SHIFT + 5),
  /** It runs when the function that it is in is defined, as a default value in Python does. */
  onDefinition: 1 << (SPACE_SHIFT + 6),
  /** It runs as its file loads. */
  onLoad: 1 << (SPACE_SHIFT + 7),
} as const;

export function spaceOf(use: number): number {
  return (use >> SPACE_SHIFT) & Space.all;
}

/** The columns of a symbol. Row 0 stands for the file. */
export const Span = {
  declaration: 0,
  parent: 1,
  line: 2,
  startLine: 3,
  endLine: 4,
  /** Where the decorators end that are on the line of its name, or 0. */
  decoratedUntil: 5,
  width: 6,
} as const;

/** A row has at least three cells. */
export const Import = { specifier: 0, flags: 1, width: 3 } as const;

export interface FactParts {
  readonly declarations: Rows;
  readonly terms: Rows;
  readonly sites: Rows;
  readonly symbols: Rows;
  readonly imports: Rows;
  /** Each list is its length, and then its terms. */
  readonly lists: readonly number[];
  readonly names: readonly string[];
  /** For each symbol, the part of its id after the path. */
  readonly qualifiedNames: readonly string[];
  /** For each symbol, its signature and then the opening of its documentation. */
  readonly prose: readonly string[];
  /** A key and then a line, for each string that may name a file, a folder or a symbol. */
  readonly quotes: readonly number[];
}

export function packFacts(parts: FactParts): Uint8Array {
  const { declarations, terms, sites, symbols, imports } = parts;
  return packSections([
    ...[declarations, terms, sites, symbols, imports].map((rows) => rows.filled()),
    narrowed(parts.lists),
    ...[parts.names, parts.qualifiedNames, parts.prose].map(joinTexts),
    new Int32Array(parts.quotes),
  ]);
}

/** All that one file says, with nothing of any other. Texts are decoded when first asked for. */
export class Facts {
  readonly bytes: Uint8Array;
  readonly declarations: Rows;
  readonly terms: Rows;
  readonly sites: Rows;
  readonly symbols: Rows;
  readonly imports: Rows;
  readonly #lists: Cells;
  readonly #sections: Sections;
  #names: readonly string[] | undefined;
  #qualifiedNames: readonly string[] | undefined;
  #prose: readonly string[] | undefined;

  constructor(bytes: Uint8Array) {
    const sections = new Sections(bytes);
    this.bytes = bytes;
    this.#sections = sections;
    this.declarations = new Rows(Declared.width, sections.cells(0));
    this.terms = new Rows(TermColumn.width, sections.cells(1));
    this.sites = new Rows(Site.width, sections.cells(2));
    this.symbols = new Rows(Span.width, sections.cells(3));
    this.imports = new Rows(Import.width, sections.cells(4));
    this.#lists = sections.cells(5);
  }

  lengthOf(list: TermList): number {
    return this.#lists[list] as number;
  }

  item(list: TermList, position: number): Term {
    return this.#lists[list + 1 + position] as Term;
  }

  name(index: NameIndex): string {
    this.#names ??= this.#sections.texts(6);
    return this.#names[index] as string;
  }

  qualifiedName(symbol: number): string {
    this.#qualifiedNames ??= this.#sections.texts(7);
    return this.#qualifiedNames[symbol] as string;
  }

  nameOfSymbol(symbol: number): string {
    return this.name(
      this.declarations.get(this.symbols.get(symbol, Span.declaration), Declared.name),
    );
  }

  quotes(): Int32Array {
    return this.#sections.integers(9);
  }

  proseOf(symbol: number): { readonly signature: string; readonly doc: string } {
    this.#prose ??= this.#sections.texts(8);
    return { signature: this.#prose[2 * symbol] ?? '', doc: this.#prose[2 * symbol + 1] ?? '' };
  }
}

/** The term that names a callee, whether or not arguments choose among its overloads. */
export function withoutArguments({ terms }: Facts, term: Term): Term {
  return terms.get(term, TermColumn.op) === Op.chosen ? terms.get(term, TermColumn.a) : term;
}

export function isThroughSuper(facts: Facts, callee: Term): boolean {
  const { terms } = facts;
  const term = withoutArguments(facts, callee);
  return (
    terms.get(term, TermColumn.op) === Op.member &&
    terms.get(terms.get(term, TermColumn.a), TermColumn.op) === Op.super
  );
}

/** Of the import that a module, or a member of one, comes from. */
export function importFlagsOf({ terms, imports }: Facts, imported: Term): number {
  let term = imported;
  while (terms.get(term, TermColumn.op) === Op.member) term = terms.get(term, TermColumn.a);
  return terms.get(term, TermColumn.op) === Op.module
    ? imports.get(terms.get(term, TermColumn.a), Import.flags)
    : 0;
}
