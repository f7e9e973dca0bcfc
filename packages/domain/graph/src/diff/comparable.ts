import { memoized, uniqueBy } from '@codegenie/contracts';
import type { Edge, GraphNode } from '../model.ts';
import { type ModuleName, namesOfModule } from '../surface/names.ts';
import type { Graph } from '../view/graph.ts';
import { generatedImportsIn, type LooseName, unresolvedIn } from '../view/unresolved.ts';

/** What a comparison needs to know of a file, beyond its nodes and edges. */
export interface Details {
  readonly unresolved: readonly LooseName[];
  /** The modules and names that it imports or passes on, and that lead somewhere. */
  readonly imported: readonly string[];
  /** The names that it has, if it is a public module. */
  readonly offered: readonly ModuleName[];
  /** The files that loading it loads. */
  readonly loads: readonly Load[];
}

export interface Load {
  readonly to: string;
  readonly line: number;
}

/** One state of a repository, whether it is open or was saved. */
export interface Comparable {
  pathOf(id: string): string | undefined;
  /** A file and its symbols, or nothing if there is no such file. */
  nodesIn(path: string): readonly GraphNode[];
  edgesIn(path: string): readonly Edge[];
  loadsOf(path: string): readonly Load[];
  /** Absent for a plain export. */
  readonly namesIn?: ((path: string) => Pick<Details, 'unresolved' | 'imported'>) | undefined;
  readonly offeredBy?: ((path: string) => Details['offered']) | undefined;
  readonly isPublic?: ((id: string) => boolean) | undefined;
}

export function comparableOf(graph: Graph, isPublic: (id: string) => boolean): Comparable {
  const has = (path: string): boolean => graph.pathOf(path) === path;
  return {
    pathOf: (id) => graph.pathOf(id),
    nodesIn: (path) => (has(path) ? [graph.end(path), ...graph.symbolsIn(path)] : []),
    edgesIn: memoized((path: string) => (has(path) ? graph.edgesIn(path) : [])),
    loadsOf: (path) => loadsAmong(graph.dependenciesOf(path), has),
    namesIn: memoized((path: string) => ({
      unresolved: unresolvedIn(graph, path),
      imported: importedIn(graph, path),
    })),
    offeredBy: memoized((path: string) =>
      has(path) && isPublic(path) ? namesOfModule(graph, path) : [],
    ),
    isPublic,
  };
}

export function loadsAmong(edges: readonly Edge[], isFile: (id: string) => boolean): Load[] {
  const onLoad = edges.filter(
    ({ kind, from, to, typeOnly, deferred, forTests }) =>
      kind === 'imports' && !typeOnly && !deferred && !forTests && to !== from && isFile(to),
  );
  return uniqueBy(onLoad, ({ to }) => to).map(({ to, line = 1 }) => ({ to, line }));
}

function importedIn(graph: Graph, path: string): string[] {
  const names = (graph.isCode(path) ? graph.occurrencesIn(path) : []).flatMap(({ kind, name }) =>
    kind === 'import' || kind === 'export' ? name : [],
  );
  return [...new Set([...names, ...generatedImportsIn(graph, path)])];
}
