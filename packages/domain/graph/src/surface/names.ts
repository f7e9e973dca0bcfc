import { groupBy } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';
import { Declared } from '../facts/facts.ts';
import { Flag, Kind } from '../facts/vocabulary.ts';
import type { FileView } from '../view/file-view.ts';
import type { Graph } from '../view/graph.ts';

/** A name that can be taken from a module. It has a `to` if it is meant for others, and leads to a node. */
export interface ModuleName {
  readonly name: string;
  readonly to?: string | undefined;
  readonly line?: number | undefined;
}

/** Without those that a wildcard brings. Where files share a package, a file has no names of its own. */
export function namesOfModule(graph: Graph, path: string): ModuleName[] {
  const view = graph.locate(path)?.view;
  if (!view || !graph.isCode(path) || graph.rulesOf(path)?.packages) return [];
  const { symbols } = view;
  const { declarations } = symbols.facts;
  const meantBy = aliasesIn(view);
  const names: ModuleName[] = [];
  for (let at = 1; at < declarations.count; at++) {
    const get = (column: number): number => declarations.get(at, column);
    const [name, symbol] = [symbols.facts.name(get(Declared.name)), get(Declared.symbol)];
    if (get(Declared.parent) !== 0 || !(get(Declared.flags) & Flag.member) || name[0] === '@')
      continue;
    if (symbol !== 0 && symbols.isExported(symbol))
      names.push({ name, to: symbols.idOf(symbol), line: symbols.node(symbol).line });
    else if (get(Declared.kind) === Kind.alias)
      names.push({ name, ...meantBy(name, get(Declared.value)) });
    else names.push({ name });
  }
  return names;
}

/** Tells what an alias passes on, if anything. */
function aliasesIn(view: FileView): (name: string, term: number) => Omit<ModuleName, 'name'> {
  const usages = view.usages();
  const listed = usages.taken('export');
  // A package that lists nothing passes on what it imports for no use of its own.
  const isImplied =
    nameOf(view.symbols.path).startsWith('__init__.') && listed.every(({ name }) => name === '*');
  const passedOn = isImplied
    ? usages.taken('name').filter(({ to }) => usages.of(to).every(({ kind }) => kind === 'name'))
    : listed;
  const byTerm = groupBy(passedOn, ({ term }) => term);
  const byName = groupBy(listed, ({ name }) => name);
  return (name, term) => {
    const [meant] = byTerm.get(term) ?? byName.get(name) ?? [];
    return meant && !(isImplied && name[0] === '_') ? { to: meant.to, line: meant.line } : {};
  };
}
