import { lazy } from '@codegenie/contracts';
import { Declared, type Facts, Site, Span } from '../facts/facts.ts';
import { Flag, Kind } from '../facts/vocabulary.ts';
import { type GraphNode, type NodeKind, symbolId } from '../model.ts';

const KIND_NAMES = Object.keys(Kind);

/** The symbols of one file, as nodes. Symbol 0 is the file itself. */
export class Symbols {
  readonly path: string;
  readonly facts: Facts;
  readonly count: number;
  readonly #ids: string[];

  constructor(path: string, facts: Facts) {
    this.path = path;
    this.facts = facts;
    this.count = facts.symbols.count;
    this.#ids = new Array(this.count);
    this.#ids[0] = path;
  }

  idOf(symbol: number): string {
    this.#ids[symbol] ??= symbolId(this.path, this.facts.qualifiedName(symbol));
    return this.#ids[symbol];
  }

  /** Without the file itself. */
  readonly byId = lazy((): ReadonlyMap<string, number> => {
    const byId = new Map<string, number>();
    for (let symbol = 1; symbol < this.count; symbol++) byId.set(this.idOf(symbol), symbol);
    return byId;
  });

  parentOf(symbol: number): number {
    return this.facts.symbols.get(symbol, Span.parent);
  }

  kindOf(symbol: number): NodeKind {
    return KIND_NAMES[this.#declared(symbol, Declared.kind)] as NodeKind;
  }

  /** Whether the file exports it, or a namespace does. */
  isExported(symbol: number): boolean {
    return this.has(symbol, Flag.exported);
  }

  has(symbol: number, flag: number): boolean {
    return (this.#declared(symbol, Declared.flags) & flag) !== 0;
  }

  /** The innermost symbol at a line, or 0. Of several that start on one line, the first. */
  at(line: number): number {
    const { symbols } = this.facts;
    let best = 0;
    for (let symbol = 1; symbol < this.count; symbol++) {
      const start = symbols.get(symbol, Span.startLine);
      if (
        start <= line &&
        line <= symbols.get(symbol, Span.endLine) &&
        start > symbols.get(best, Span.startLine)
      )
        best = symbol;
    }
    return best;
  }

  /** Whether a decorator, an annotation or an attribute stands before its name. */
  isDecorated(symbol: number): boolean {
    return this.isInDecorator(symbol, this.facts.symbols.get(symbol, Span.startLine), 0);
  }

  isInDecorator(symbol: number, line: number, column: number): boolean {
    const { symbols } = this.facts;
    const own = symbols.get(symbol, Span.line);
    return line < own || (line === own && column < symbols.get(symbol, Span.decoratedUntil));
  }

  /** The names that are written in those. */
  decoratorNamesOf(symbol: number): string[] {
    if (!this.isDecorated(symbol)) return [];
    const { sites } = this.facts;
    const names = [];
    for (let site = 0; site < sites.count; site++)
      if (
        sites.get(site, Site.owner) === symbol &&
        this.isInDecorator(symbol, sites.get(site, Site.line), sites.get(site, Site.column))
      )
        names.push(this.facts.name(sites.get(site, Site.name)));
    return names;
  }

  /** The test that it is or lies in, or 0. */
  testAround(symbol: number): number {
    let at = symbol;
    while (at !== 0 && this.kindOf(at) !== 'test') at = this.parentOf(at);
    return at;
  }

  isForTests(symbol: number): boolean {
    if (symbol === 0) return false;
    const isMarked = this.kindOf(symbol) === 'test' || this.has(symbol, Flag.forTests);
    return isMarked ? true : this.isForTests(this.parentOf(symbol));
  }

  /** The ids of the members of this name that lie in an interface, a type or a Python protocol. */
  promisesNamed(name: string): string[] {
    const isShape = (symbol: number): boolean =>
      this.kindOf(symbol) === 'class'
        ? /\bProtocol\b/.test(this.facts.proseOf(symbol).signature)
        : /^(?:interface|type)$/.test(this.kindOf(symbol));
    return this.where(
      (symbol) => this.facts.nameOfSymbol(symbol) === name && isShape(this.parentOf(symbol)),
    ).map((symbol) => this.idOf(symbol));
  }

  where(test: (symbol: number) => boolean): number[] {
    const found = [];
    for (let symbol = 1; symbol < this.count; symbol++) if (test(symbol)) found.push(symbol);
    return found;
  }

  node(symbol: number): GraphNode {
    const { facts, path } = this;
    const line = facts.symbols.get(symbol, Span.line);
    const startLine = facts.symbols.get(symbol, Span.startLine);
    const prose = facts.proseOf(symbol);
    const kind = this.kindOf(symbol);
    const signature = kind === 'command' ? prose.signature : tidied(prose.signature);
    const doc = prose.doc.trim();
    return {
      id: this.idOf(symbol),
      kind,
      name: facts.nameOfSymbol(symbol),
      path,
      line,
      ...(startLine < line && { startLine }),
      endLine: facts.symbols.get(symbol, Span.endLine),
      ...(signature && { signature }),
      ...(doc && { doc }),
      exported: this.isVisible(symbol),
      ...(this.has(symbol, Flag.unsafe) && { unsafe: true }),
    };
  }

  /** A member of a class or an object is as exported as that is, unless its name hides it. */
  isVisible(symbol: number): boolean {
    if (this.isExported(symbol)) return true;
    const kind = this.kindOf(symbol);
    const parent = this.parentOf(symbol);
    const isMember = kind === 'method' || kind === 'field';
    if (!isMember || this.has(symbol, Flag.private | Flag.internal)) return false;
    // Its type is in another file.
    if (parent === 0)
      return (
        this.facts.declarations.get(this.#declared(symbol, Declared.parent), Declared.kind) ===
        Kind.extension
      );
    return this.kindOf(parent) !== 'function' ? this.isVisible(parent) : this.isExported(parent);
  }

  #declared(symbol: number, column: number): number {
    return this.facts.declarations.get(this.facts.symbols.get(symbol, Span.declaration), column);
  }
}

/** A string, which is kept, or a comment. */
const COMMENT = /("[^"\n]*"|'[^'\n]*')|\/\*.*?\*\/|(?<=^|\s)(?:\/\/|# )[^\n]*\n/gs;

/** A signature on one line, without comments and what only opens a body or ends a statement. */
function tidied(signature: string): string {
  return signature
    .replace(COMMENT, '$1')
    .replace(/\s+/g, ' ')
    .replace(/([([<]) |,? ([)\]])/g, '$1$2')
    .replace(/ ?(?:=>|[=;,])? ?$/, '')
    .trim();
}
