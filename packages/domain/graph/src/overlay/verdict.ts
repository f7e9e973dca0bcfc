import { groupBy, isDefined, memoized, uniqueBy } from '@codegenie/contracts';
import { Declared, Site, TermColumn, USE_MASK } from '../facts/facts.ts';
import { Flag, Use } from '../facts/vocabulary.ts';
import type { Definition, Spot } from '../language-servers.ts';
import { Outcome } from '../link/links.ts';
import type { Evidence, NodeKind } from '../model.ts';
import type { GraphFiles } from '../view/graph.ts';
import { Symbols } from '../view/symbols.ts';
import type { OpenCall } from './open-calls.ts';

/** One of the links that take the place of an open call's. */
export type NewLink = readonly [outcome: Outcome, target: string, evidence: Evidence];

/** Whether they say that the call leaves the repository. */
export function isOutward(links: readonly NewLink[]): boolean {
  return links[0]?.[0] === Outcome.external;
}

/** A symbol, at one of the places that define it. */
interface Defined extends Spot {
  readonly id: string;
  readonly kind: NodeKind;
  readonly name: string;
  /** Whether it only holds what its value names. */
  readonly isHolder: boolean;
}

const FUNCTIONS: readonly NodeKind[] = ['function', 'method', 'class'];
const CALLABLE: readonly NodeKind[] = [...FUNCTIONS, 'constant', 'variable', 'field'];

const isFunction = ({ kind }: Defined): boolean => FUNCTIONS.includes(kind);

/**
 * Reads a server's definitions as links. Only those of the called name say what is called: tsserver
 * adds the signature that the call matches, which for a callback is that of its type.
 */
export function verdictsOn(
  files: GraphFiles,
): (call: OpenCall, definitions: readonly Definition[]) => NewLink[] {
  const definedIn = memoized((path: string) => groupBy(symbolsOf(files, path), ({ line }) => line));

  function symbolAt(found: Definition): Defined | undefined {
    if (found.path === undefined) return undefined;
    const onLine = definedIn(found.path).get(found.line);
    return onLine?.find(({ column }) => column === found.column);
  }

  return (call, definitions) => {
    const [first] = definitions;
    if (first?.external && definitions.every(({ external }) => external))
      return [[Outcome.external, first.external, 'lsp']];

    const symbols = uniqueBy(definitions.map(symbolAt).filter(isDefined), ({ id }) => id);
    const named = symbols.filter(({ name, kind }) => name === call.name && CALLABLE.includes(kind));
    const isLocal = (found: Definition): boolean =>
      found.path === call.path && found.name === call.name && !symbolAt(found);
    if (named.length === 0 || definitions.some(isLocal)) return [];

    const mayLeave = named.some(isFunction) && definitions.some(({ external }) => external);
    return linksTo(named, symbols.filter(isFunction), mayLeave);
  };
}

/** A link to a holder alone would hide the call from the function that it holds. */
function linksTo(
  named: readonly Defined[],
  functions: readonly Defined[],
  mayLeave: boolean,
): NewLink[] {
  const holders = named.filter(({ isHolder }) => isHolder);
  const [targets, outcome] =
    holders.length > 0 ? [functions, Outcome.held] : [named, Outcome.found];
  if (targets.length === 0) return [];
  const evidence = targets.length > 1 || mayLeave ? 'alternative' : 'lsp';
  return [
    ...targets.map(({ id }): NewLink => [outcome, id, evidence]),
    ...holders.map(({ id }): NewLink => [Outcome.holder, id, evidence]),
  ];
}

function* symbolsOf(files: GraphFiles, path: string): Generator<Defined> {
  const facts = files.recordOf(path)?.facts;
  if (!facts) return;
  const { sites, terms, declarations } = facts;
  const symbols = new Symbols(path, facts);
  for (let site = 0; site < sites.count; site++) {
    if ((sites.get(site, Site.use) & USE_MASK) !== Use.define) continue;
    const declaration = terms.get(sites.get(site, Site.term), TermColumn.a);
    const symbol = declarations.get(declaration, Declared.symbol);
    if (symbol === 0) continue;
    yield {
      id: symbols.idOf(symbol),
      kind: symbols.kindOf(symbol),
      name: facts.nameOfSymbol(symbol),
      isHolder: (declarations.get(declaration, Declared.flags) & Flag.forwards) !== 0,
      line: sites.get(site, Site.line),
      column: sites.get(site, Site.column),
    };
  }
}
