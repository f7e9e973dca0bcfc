import { Declared, Import, packFacts, Site, SPACE_SHIFT, TermColumn } from './facts.ts';
import { Lines } from './lines.ts';
import { quotesIn } from './quotes.ts';
import { Rows } from './rows.ts';
import { Scopes } from './scopes.ts';
import { placeSites } from './sites.ts';
import { type Description, tabulateSymbols } from './symbols.ts';
import { Terms } from './terms.ts';
import {
  type DeclarationIndex,
  Flag,
  Kind,
  type NameIndex,
  Op,
  Space,
  type Term,
  Use,
} from './vocabulary.ts';

export const MODULE: DeclarationIndex = 0;

type TermField = typeof Declared.type | typeof Declared.value;

/** What an extractor writes to, one file after another. */
export class FactsBuilder {
  readonly terms = new Terms();
  readonly scopes = new Scopes(this.terms);
  /** The declaration that new ones belong to, and that sites are in. */
  current: DeclarationIndex = MODULE;
  /** The file's own opening of documentation, or its title. */
  doc = '';
  /** Whether `a['b']` is `a.b` in the file's language. */
  keysAreMembers = false;

  readonly #declarations = new Rows(Declared.width);
  readonly #sites = new Rows(Site.width);
  readonly #imports = new Rows(Import.width);
  readonly #redact: (text: string) => string;
  #descriptions = new Map<DeclarationIndex, Description>();
  #bases = new Map<DeclarationIndex, Term[]>();
  #whenBound: (() => void)[] = [];
  #marks = 0;

  /** `redact` takes the secrets out of what is kept of the source's text. */
  constructor(redact: (text: string) => string) {
    this.#redact = redact;
  }

  /** Starts a file, and opens its outermost scope. */
  start(): void {
    for (const part of [this.terms, this.scopes, this.#declarations, this.#sites, this.#imports]) {
      part.clear();
    }
    this.#descriptions = new Map();
    this.#bases = new Map();
    this.#whenBound = [];
    this.doc = '';
    this.keysAreMembers = false;
    this.#marks = 0;
    this.current = this.#declarations.add(0, Kind.module, Space.all);
    this.scopes.open({ isFunction: true });
  }

  /** The facts, packed. `text` is what the offsets refer to. */
  finish(text: string): Uint8Array {
    this.scopes.close();
    for (const work of this.#whenBound) work();
    const { terms } = this;
    const declarations = this.#declarations;
    for (const [owner, bases] of this.#bases)
      declarations.set(owner, Declared.bases, terms.list(bases));
    const lines = new Lines(text);
    const table = tabulateSymbols(declarations, terms.names, this.#descriptions, lines);
    table.prose[1] = this.title(this.doc);
    placeSites(this.#sites, {
      declarations,
      terms: terms.rows,
      names: terms.names,
      owners: table.owners,
      lines,
    });
    return packFacts({
      declarations,
      terms: terms.rows,
      sites: this.#sites,
      imports: this.#imports,
      lists: terms.lists,
      names: terms.names,
      symbols: table.symbols,
      qualifiedNames: table.qualifiedNames,
      prose: this.#redactAll(table.prose),
      quotes: quotesIn(text, lines, this.#specifiers(), this.keysAreMembers),
    });
  }

  /** Adds a declaration. Binding its name in a scope is a step of its own. */
  declare(name: string, kind: Kind, flags: number, parent = this.current): DeclarationIndex {
    const declaration = this.#declarations.add(this.terms.intern(name), kind, flags);
    this.#declarations.set(declaration, Declared.parent, parent);
    return declaration;
  }

  /** Runs `read` with new declarations and sites in that one. */
  within<Result>(declaration: DeclarationIndex, read: () => Result): Result {
    const { current } = this;
    this.current = declaration;
    const result = read();
    this.current = current;
    return result;
  }

  /** Runs `read` with a `Mark` on new sites. */
  marked<Result>(mark: number, read: () => Result): Result {
    const marks = this.#marks;
    this.#marks |= mark;
    const result = read();
    this.#marks = marks;
    return result;
  }

  /** Adds a declaration that has a type, or a value, or both. */
  define(name: string, kind: Kind, flags: number, type: Term, value: Term = 0): DeclarationIndex {
    const declaration = this.declare(name, kind, flags);
    this.set(declaration, Declared.type, type);
    this.set(declaration, Declared.value, value);
    return declaration;
  }

  /** Makes a declaration a node of the graph. */
  describe(declaration: DeclarationIndex, description: Description): void {
    this.flag(declaration, Flag.symbol);
    this.#descriptions.set(declaration, description);
    const name = this.get(declaration, Declared.name);
    this.#addSite(Use.define, this.termFor(declaration), name, description.nameAt, declaration);
  }

  /** A name that is free text, such as a test's title, fit to be kept. */
  title(text: string): string {
    return this.#redact(text).replace(/\s+/g, ' ').trim().slice(0, MAX_TITLE);
  }

  termFor(declaration: DeclarationIndex): Term {
    return this.terms.add(Op.declared, declaration);
  }

  /** The declaration that a term stands for, if it is one. For a name, see `whenBound`. */
  declarationOf(term: Term): DeclarationIndex | undefined {
    const isOne = this.terms.opOf(term) === Op.declared;
    return isOne ? this.terms.rows.get(term, TermColumn.a) : undefined;
  }

  get(declaration: DeclarationIndex, column: number): number {
    return this.#declarations.get(declaration, column);
  }

  nameOf(declaration: DeclarationIndex): string {
    return this.terms.names[this.get(declaration, Declared.name)] as string;
  }

  has(declaration: DeclarationIndex, flag: number): boolean {
    return (this.get(declaration, Declared.flags) & flag) !== 0;
  }

  flag(declaration: DeclarationIndex, flags: number): void {
    this.#declarations.set(
      declaration,
      Declared.flags,
      this.get(declaration, Declared.flags) | flags,
    );
  }

  set(declaration: DeclarationIndex, field: TermField, term: Term): void {
    this.#declarations.set(declaration, field, term);
  }

  /** Adds to what a declaration takes members from. `first` puts them before those that it has. */
  addBases(declaration: DeclarationIndex, bases: readonly Term[], first = false): void {
    if (bases.length === 0) return;
    const known = this.#bases.get(declaration);
    if (!known) this.#bases.set(declaration, [...bases]);
    else if (first) known.unshift(...bases);
    else for (const base of bases) known.push(base);
  }

  hasBases(declaration: DeclarationIndex): boolean {
    return this.#bases.has(declaration);
  }

  addGenerics(declaration: DeclarationIndex, generics: readonly Term[]): void {
    if (generics.length === 0) return;
    const earlier = this.terms.itemsOf(this.get(declaration, Declared.generics));
    this.#declarations.set(
      declaration,
      Declared.generics,
      this.terms.list(earlier.concat(generics)),
    );
  }

  /** Gives the file's module a name, by which its language's rules tell what it may see. */
  label(name: string): void {
    this.#declarations.set(MODULE, Declared.name, this.terms.intern(name));
  }

  /** Lets any file find a value by a name. */
  publish(name: string, value: Term): void {
    this.define(name, Kind.notice, 0, 0, value);
  }

  /** Gives every declaration of one name another. */
  renameAll(name: string, newName: string): void {
    for (let declaration = 1; declaration < this.#declarations.count; declaration++) {
      if (this.nameOf(declaration) !== name) continue;
      this.#declarations.set(declaration, Declared.name, this.terms.intern(newName));
    }
  }

  /** A term that is the first of these to turn out known. */
  firstKnown(...options: readonly Term[]): Term {
    return options.reduceRight(
      (rest, term) => (term && rest ? this.held(term, rest) : term || rest),
      0,
    );
  }

  /** A term whose value is worked out only once: the first, or the second where that is unknown. */
  held(first: Term, second: Term = 0): Term {
    return this.termFor(this.define('', Kind.variable, Space.value, first, second));
  }

  /** Adds a signature to the end of a function's overloads. */
  overload(first: DeclarationIndex, signature: DeclarationIndex): void {
    let last = first;
    while (this.get(last, Declared.overload) !== 0) last = this.get(last, Declared.overload);
    this.#declarations.set(last, Declared.overload, signature);
  }

  /** Makes a declaration a member of an earlier or later one, which must not lie within it. */
  adopt(parent: DeclarationIndex, declaration: DeclarationIndex): void {
    for (let above = parent; above !== MODULE; above = this.get(above, Declared.parent)) {
      if (above === declaration) return;
    }
    this.#declarations.set(declaration, Declared.parent, parent);
    this.flag(declaration, Flag.member);
    this.flag(parent, Flag.extended);
  }

  /** Binds a declaration's name throughout the scope, in the spaces that it is in. */
  bind(declaration: DeclarationIndex, inFunction = false): void {
    const spaces = this.get(declaration, Declared.flags) & Space.all;
    const name = this.get(declaration, Declared.name);
    this.scopes.bindThroughout(name, this.termFor(declaration), spaces, inFunction);
  }

  /** Runs `work` at the end, when every name's term is what it is bound to. */
  whenBound(work: () => void): void {
    this.#whenBound.push(work);
  }

  /** Notes that a name is given a value away from its declaration. */
  assign(name: Term, value: Term): void {
    this.whenBound(() => {
      const declaration = this.declarationOf(name);
      if (declaration === undefined) return;
      const flags = this.get(declaration, Declared.flags);
      this.#declarations.set(declaration, Declared.flags, flags & ~Flag.forwards);
      const isNew =
        this.terms.opOf(value) === Op.construct && this.get(declaration, Declared.type) === 0;
      if ((flags & Flag.late) === 0 && !isNew) return;
      const earlier = this.get(declaration, Declared.value);
      const isList = this.terms.opOf(earlier) === Op.either;
      const options = isList
        ? this.terms.itemsOf(this.terms.rows.get(earlier, TermColumn.a))
        : [earlier];
      this.set(declaration, Declared.value, this.terms.either([...options, value]));
    });
  }

  /** The term for a name, with no site. */
  lookUp(name: string, space: number): Term {
    return this.scopes.lookUp(this.terms.intern(name), space);
  }

  /** The term for a name that is written at an offset, with its site. */
  use(use: Use, name: string, offset: number, space: number = Space.value): Term {
    const index = this.terms.intern(name);
    const term = this.scopes.lookUp(index, space);
    this.#addSite(use, term, index, offset, this.current, space);
    return term;
  }

  /** The same for a member's name. */
  useMember(use: Use, of: Term, name: string, offset: number, space: number = Space.value): Term {
    const index = this.terms.intern(name);
    const term = this.terms.from(Op.member, of, index);
    this.#addSite(use, term, index, offset, this.current, space);
    return term;
  }

  /** A site for a term that was made apart. */
  site(use: Use, term: Term, name: string, offset: number, space: number = Space.value): void {
    this.#addSite(use, term, this.terms.intern(name), offset, this.current, space);
  }

  /** The term for a module, with a site where its specifier is written. */
  import(specifier: string, flags: number, offset: number, use: Use = Use.import): Term {
    const module = this.module(specifier, flags);
    const name = this.#imports.get(this.#imports.count - 1, Import.specifier);
    this.#addSite(use, module, name, offset, this.current);
    return module;
  }

  module(specifier: string, flags: number): Term {
    const name = this.terms.intern(specifier.includes('://') ? this.#redact(specifier) : specifier);
    return this.terms.add(Op.module, this.#imports.add(name, flags, 0));
  }

  #specifiers(): Set<string> {
    const { count } = this.#imports;
    return new Set(
      Array.from(
        { length: count },
        (_, row) => this.terms.names[this.#imports.get(row, Import.specifier)] as string,
      ),
    );
  }

  /** One look at all of them together is far quicker, and nearly always finds nothing. */
  #redactAll(texts: readonly string[]): readonly string[] {
    const together = texts.join('\n');
    return this.#redact(together) === together ? texts : texts.map((text) => this.#redact(text));
  }

  /** Until the file is finished, the owner is a declaration and the line is an offset. */
  #addSite(use: Use, term: Term, name: NameIndex, offset: number, owner: number, space = 0): void {
    const site = this.#sites.add(use | (space << SPACE_SHIFT) | this.#marks, term, name);
    this.#sites.set(site, Site.owner, owner);
    this.#sites.set(site, Site.line, offset);
  }
}

/** A judgment: longer than any title that a person would type. */
const MAX_TITLE = 200;
