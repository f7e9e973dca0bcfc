import { closureOf } from '@codegenie/contracts';
import type { Graph } from '../view/graph.ts';
import { modulesPassedOnBy } from './modules.ts';
import { namesOfModule } from './names.ts';

/** These nodes, with the modules and symbols that they pass on, and the bases of such classes. */
export function offeredBy(graph: Graph, entries: readonly string[]): Set<string> {
  return closureOf(entries, (id) => passedOnBy(graph, id));
}

/** What a file exports or passes on, and the names that it does so by. */
export function exportsOf(graph: Graph, path: string): string[] {
  const names = namesOfModule(graph, path).flatMap(({ name, to }) => (to ? name : []));
  return graph.isCode(path) ? [...passedOnBy(graph, path), ...names] : [];
}

function passedOnBy(graph: Graph, id: string): string[] {
  const { view, symbol = 0 } = graph.locate(id) ?? {};
  if (!view) return [];
  const { symbols } = view;
  const kind = symbols.kindOf(symbol);
  if (kind === 'class' || kind === 'interface') return [...view.usages().ancestorsOf(symbol)];
  if (symbol !== 0 && kind !== 'namespace') return [];
  return [
    ...symbols
      .where((each) => symbols.parentOf(each) === symbol && symbols.isExported(each))
      .map((each) => symbols.idOf(each)),
    ...(symbol === 0 ? [...view.passedOn(), ...modulesPassedOnBy(graph, id)] : []),
  ];
}
