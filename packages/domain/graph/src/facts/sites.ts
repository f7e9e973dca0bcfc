import { Declared, Mark, Site, TermColumn, USE_MASK } from './facts.ts';
import type { Lines } from './lines.ts';
import type { Rows } from './rows.ts';
import { Flag, isMemberOp, Kind, Op, Space, Use } from './vocabulary.ts';

interface Context {
  readonly declarations: Rows;
  readonly terms: Rows;
  readonly names: readonly string[];
  /** For each declaration, the symbol that it is or lies in. */
  readonly owners: Int32Array;
  readonly lines: Lines;
}

const DATA_KINDS = new Set<number>([Kind.constant, Kind.variable, Kind.object, Kind.field]);

/** Gives each site its symbol, line and column, and drops those that can lead nowhere. */
export function placeSites(sites: Rows, context: Context): void {
  const { owners, lines } = context;
  const { cells, count } = sites;
  const isReceiver = receiversAmong(context);
  let kept = 0;
  for (let at = 0; at < count * Site.width; at += Site.width) {
    let use = cells[at + Site.use] as number;
    const term = cells[at + Site.term] as number;
    const owner = cells[at + Site.owner] as number;
    if (leadsNowhere(use & USE_MASK, term, context)) continue;
    if ((use & USE_MASK) === Use.call && isInConstant(owner, context.declarations)) {
      use += Use.callOnLoad - Use.call;
    }
    if ((use & USE_MASK) === Use.read && isReceiver[term]) use += Use.readThrough - Use.read;
    if (
      isRunOnLoad(
        use & Mark.onDefinition ? context.declarations.get(owner, Declared.parent) : owner,
        context.declarations,
      )
    )
      use |= Mark.onLoad;
    const offset = cells[at + Site.line] as number;
    const line = lines.lineAt(offset);
    cells[kept + Site.use] = use;
    cells[kept + Site.term] = term;
    cells[kept + Site.name] = cells[at + Site.name] as number;
    cells[kept + Site.owner] = owners[owner] as number;
    cells[kept + Site.line] = line;
    cells[kept + Site.column] = lines.columnAt(offset, line);
    kept += Site.width;
  }
  sites.count = kept / Site.width;
}

/** Whether no function, and no field of an instance, lies around the code of a declaration. */
function isRunOnLoad(declaration: number, declarations: Rows): boolean {
  for (let at = declaration; at !== 0; at = declarations.get(at, Declared.parent)) {
    const kind = declarations.get(at, Declared.kind);
    if (kind === Kind.function || kind === Kind.method || kind === Kind.test) return false;
    const isInClass =
      kind === Kind.field &&
      declarations.get(declarations.get(at, Declared.parent), Declared.kind) === Kind.class;
    if (isInClass && !(declarations.get(at, Declared.flags) & Space.static)) return false;
  }
  return true;
}

/** Marks each term of which a member is taken by its name, unless that is such as `__dict__`. */
function receiversAmong({ terms: { cells, count }, names }: Context): Uint8Array {
  const marks = new Uint8Array(count);
  for (let at = 0; at < count * TermColumn.width; at += TermColumn.width) {
    if (
      isMemberOp(cells[at + TermColumn.op] as number) &&
      !/^(?:@|__)/.test(names[cells[at + TermColumn.b] as number] as string)
    )
      marks[cells[at + TermColumn.a] as number] = 1;
  }
  return marks;
}

/** Most names are of local variables, whose uses are no part of the graph. */
function leadsNowhere(use: number, term: number, { terms, declarations }: Context): boolean {
  if (use !== Use.read && use !== Use.mayRead && use !== Use.fulfil && use !== Use.invoke)
    return false;
  if (term === 0) return use !== Use.read;
  if (terms.get(term, TermColumn.op) !== Op.declared) return false;
  const declaration = terms.get(term, TermColumn.a);
  const isSymbol = declarations.get(declaration, Declared.flags) & Flag.symbol;
  return !isSymbol && declarations.get(declaration, Declared.kind) !== Kind.alias;
}

/** Whether it is a variable of the file, or lies in one's value with no function between. */
function isInConstant(declaration: number, declarations: Rows): boolean {
  for (let at = declaration; at !== 0; at = declarations.get(at, Declared.parent)) {
    const kind = declarations.get(at, Declared.kind);
    if (!DATA_KINDS.has(kind)) return false;
  }
  return declaration !== 0;
}
