import { groupBy } from '@codegenie/contracts';
import type { Edge, GraphNode } from '../model.ts';
import { type Comparable, type Details, loadsAmong } from './comparable.ts';

/** Of what an export for comparing has, beyond nodes and edges. */
export const SAVED_FORMAT = 1;

export interface SavedDetails extends Details {
  readonly path: string;
  /** The ids of its symbols that are public. */
  readonly public: readonly string[];
}

export interface SavedGraph {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly Edge[];
  /** Absent in a plain export. */
  readonly details?: readonly SavedDetails[] | undefined;
}

/** For each file that has any. */
export function* detailsOf(
  { nodesIn, loadsOf, namesIn, offeredBy, isPublic }: Comparable,
  paths: readonly string[],
): Generator<SavedDetails> {
  for (const path of paths) {
    const lists = {
      public: nodesIn(path).flatMap(({ id }) => (id !== path && isPublic?.(id) ? id : [])),
      unresolved: [],
      imported: [],
      ...namesIn?.(path),
      offered: offeredBy?.(path) ?? [],
      loads: loadsOf(path),
    };
    if (Object.values(lists).some(({ length }) => length > 0)) yield { path, ...lists };
  }
}

/** What language servers have added is left out, as it is from the graph of a commit. */
export function comparableOfSaved({ nodes, edges, details }: SavedGraph): Comparable {
  const paths = new Map(nodes.map(({ id, path }) => [id, path]));
  const nodesByPath = groupBy(nodes, ({ path }) => path);
  const edgesByPath = groupBy(
    edges.filter(({ server }) => server === undefined),
    ({ from }) => paths.get(from),
  );
  const plain = asPlain({
    pathOf: (id) => paths.get(id),
    nodesIn: (path) => nodesByPath.get(path) ?? [],
    edgesIn: (path) => edgesByPath.get(path) ?? [],
  });
  if (!details) return plain;
  const byPath = new Map(details.map((each) => [each.path, each]));
  const publicIds = new Set(details.flatMap((each) => each.public));
  return {
    ...plain,
    loadsOf: (path) => byPath.get(path)?.loads ?? [],
    namesIn: (path) => byPath.get(path) ?? { unresolved: [], imported: [] },
    offeredBy: (path) => byPath.get(path)?.offered ?? [],
    isPublic: (id) => publicIds.has(id),
  };
}

/** With no more than a plain export has, so that it can be compared with one. */
export function asPlain({
  pathOf,
  nodesIn,
  edgesIn,
}: Pick<Comparable, 'pathOf' | 'nodesIn' | 'edgesIn'>): Comparable {
  const isFile = (id: string): boolean => pathOf(id) === id;
  return { pathOf, nodesIn, edgesIn, loadsOf: (path) => loadsAmong(edgesIn(path), isFile) };
}
