import { lazy } from '@codegenie/contracts';
import { Declared, Span } from './facts.ts';
import type { Lines } from './lines.ts';
import { Rows } from './rows.ts';
import { type DeclarationIndex, Flag, Kind, Space } from './vocabulary.ts';

/** Where a symbol is, as offsets, and what it says of itself. */
export interface Description {
  readonly start: number;
  readonly end: number;
  readonly nameAt: number;
  /** Where its decorators end, in a language that may have them on the line of its name. */
  readonly decoratorsEnd?: number | undefined;
  readonly signature: string;
  readonly doc: string;
}

export interface SymbolTable {
  readonly symbols: Rows;
  readonly qualifiedNames: string[];
  readonly prose: string[];
  /** For each declaration, the symbol that it is or lies in. */
  readonly owners: Int32Array;
}

/** A judgment: a signature that fills three lines of a terminal has been read far enough. */
const MAX_PROSE = 300;

const symbols = new Rows(Span.width);

/** Gives each symbol its row, and a name that no other in the file has. */
export function tabulateSymbols(
  declarations: Rows,
  names: readonly string[],
  descriptions: ReadonlyMap<DeclarationIndex, Description>,
  lines: Lines,
): SymbolTable {
  const pathOf = pathFinder(declarations, names);
  const latestByPath = new Map<string, number>();
  const paths = [''];
  const prose = ['', ''];
  symbols.clear();
  symbols.add(0, 0, 0);

  for (const [declaration, description] of descriptions) {
    const { end, signature, doc } = description;
    const path = pathOf(declaration);
    let symbol = latestByPath.get(path);
    if (symbol !== undefined && continues(declaration, symbol, declarations)) {
      // Overloads and accessors stand together. A variable's later assignments do not.
      const isNext = symbol === symbols.count - 1 && isCallable(declaration, declarations);
      if (isNext) symbols.set(symbol, Span.endLine, lines.lineAt(end - 1));
      prose[2 * symbol + 1] ||= clipped(doc);
    } else {
      symbol = addRow(declaration, description, lines);
      latestByPath.set(path, symbol);
      paths.push(path);
      prose.push(clipped(signature), clipped(doc));
    }
    declarations.set(declaration, Declared.symbol, symbol);
  }

  joinExtensions(declarations, paths, pathOf);
  const owners = ownersOf(declarations);
  for (let symbol = 1; symbol < symbols.count; symbol++) {
    const parent = declarations.get(symbols.get(symbol, Span.declaration), Declared.parent);
    const owner = owners[parent] as number;
    symbols.set(symbol, Span.parent, owner === symbol ? 0 : owner);
  }
  const isUnique = latestByPath.size === paths.length - 1;
  return {
    symbols,
    qualifiedNames: isUnique ? paths : numbered(paths, declarations),
    prose,
    owners,
  };
}

function addRow(
  declaration: DeclarationIndex,
  { start, end, nameAt, decoratorsEnd }: Description,
  lines: Lines,
): number {
  const line = lines.lineAt(nameAt);
  const symbol = symbols.add(declaration, 0, line);
  symbols.set(symbol, Span.startLine, lines.lineAt(start));
  if (decoratorsEnd !== undefined && lines.lineAt(decoratorsEnd) === line)
    symbols.set(symbol, Span.decoratedUntil, lines.columnAt(decoratorsEnd, line));
  symbols.set(symbol, Span.endLine, lines.lineAt(Math.max(start, end - 1)));
  return symbol;
}

/** The members of an extension belong to its type, if that is in the file. */
function joinExtensions(
  declarations: Rows,
  paths: readonly string[],
  pathOf: (of: number) => string,
): void {
  const isType = (symbol: number): boolean =>
    (declarations.get(symbols.get(symbol, Span.declaration), Declared.flags) & Space.type) !== 0;
  const types = lazy(
    () => new Map(paths.flatMap((path, symbol) => (isType(symbol) ? [[path, symbol]] : []))),
  );
  for (let declaration = 1; declaration < declarations.count; declaration++) {
    if (declarations.get(declaration, Declared.kind) === Kind.extension)
      declarations.set(declaration, Declared.symbol, types().get(pathOf(declaration)) ?? 0);
  }
}

function continues(declaration: DeclarationIndex, symbol: number, declarations: Rows): boolean {
  const first = symbols.get(symbol, Span.declaration);
  const flags = declarations.get(declaration, Declared.flags);
  return (
    (flags & Flag.continues) !== 0 &&
    (flags & declarations.get(first, Declared.flags) & Space.all) !== 0 &&
    declarations.get(first, Declared.parent) === declarations.get(declaration, Declared.parent)
  );
}

function isCallable(declaration: DeclarationIndex, declarations: Rows): boolean {
  const kind = declarations.get(declaration, Declared.kind);
  return kind === Kind.function || kind === Kind.method;
}

/** The names from the module down to a declaration. Those with no name are passed over. */
function pathFinder(declarations: Rows, names: readonly string[]): (of: number) => string {
  const known = new Map([[0, '']]);
  return function pathOf(declaration: DeclarationIndex): string {
    let path = known.get(declaration);
    if (path !== undefined) return path;
    const above = pathOf(declarations.get(declaration, Declared.parent));
    const name = names[declarations.get(declaration, Declared.name)] as string;
    const kind = declarations.get(declaration, Declared.kind);
    const isTitle =
      kind === Kind.suite || (kind === Kind.test && !isInClass(declaration, declarations));
    const separator = isTitle ? ' > ' : '.';
    path = above && name ? above + separator + name : above || name;
    // A package often has a command of its own name.
    if (kind === Kind.package) path = `package:${path}`;
    known.set(declaration, path);
    return path;
  };
}

function isInClass(declaration: DeclarationIndex, declarations: Rows): boolean {
  const kind = declarations.get(declarations.get(declaration, Declared.parent), Declared.kind);
  return (
    kind === Kind.class ||
    kind === Kind.interface ||
    kind === Kind.extension ||
    kind === Kind.namespace
  );
}

function ownersOf(declarations: Rows): Int32Array {
  const owners = new Int32Array(declarations.count);
  for (let declaration = 1; declaration < owners.length; declaration++) {
    let at = declaration;
    while (at >= declaration && declarations.get(at, Declared.symbol) === 0) {
      at = declarations.get(at, Declared.parent);
    }
    owners[declaration] = declarations.get(at, Declared.symbol) || (owners[at] as number);
  }
  return owners;
}

/** Namesakes after the first get `#2`, `#3` and so on. A value comes before a type of its name. */
function numbered(paths: readonly string[], declarations: Rows): string[] {
  const isType = (symbol: number): boolean =>
    (declarations.get(symbols.get(symbol, Span.declaration), Declared.flags) &
      (Space.value | Space.static)) ===
    0;
  const order = paths.map((_, symbol) => symbol).slice(1);
  const taken = new Set(paths);
  const counts = new Map<string, number>();
  const ids = [...paths];
  for (const symbol of [...order.filter((each) => !isType(each)), ...order.filter(isType)]) {
    const path = paths[symbol] as string;
    let count = (counts.get(path) ?? 0) + 1;
    while (count > 1 && taken.has(`${path}#${count}`)) count++;
    counts.set(path, count);
    if (count > 1) ids[symbol] = `${path}#${count}`;
  }
  return ids;
}

function clipped(text: string): string {
  const short = text.length > MAX_PROSE ? `${text.slice(0, MAX_PROSE)}…` : text;
  return short.includes('\0') ? short.replaceAll('\0', '\uFFFD') : short;
}
