import { memoized, memoizedWeakly, type RepoSnapshot } from '@codegenie/contracts';
import { onlyDeclares } from '@codegenie/formats/place';
import { openSource } from '@codegenie/formats/source';
import type { Graph } from '@codegenie/graph';
import { isForTests, isVisible } from '@codegenie/graph/surface';
import type { Exposure, OpenExposure } from './exposure.ts';

export const ENTRY_KINDS = ['main', 'bin', 'route', 'api', 'test'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Where a repository meets the outside. A file's id stands for its top-level code. */
export interface Surface {
  /** Whether someone outside the repository can use it. */
  isPublic(id: string): boolean;
  /** Why something outside may start it running, if anything does. */
  entryKindOf(id: string): EntryKind | undefined;
  /** The names by which an npm or a Cargo program that starts there is run. */
  commandsAt(id: string, path: string): readonly string[];
}

const EXPOSURES: Readonly<Record<string, () => Promise<{ openExposure: OpenExposure }>>> = {
  typescript: () => import('./npm.ts'),
  python: () => import('./python.ts'),
  go: () => import('./go.ts'),
  rust: () => import('./rust.ts'),
  java: () => import('./java.ts'),
};

const isRunnable = (kind: string, path: string): boolean =>
  /^(?:function|method|class|constant)$/.test(kind) && !onlyDeclares(path);

/** By language. A graph is of one state of the files, so the manifests are the same too. */
const exposuresOf = memoizedWeakly((_: Graph) => new Map<string | undefined, Exposure>());

/** `paths` has the files that will be asked about, so that the manifests of other languages are not read. */
export async function openSurface(
  { graph, tree }: { readonly graph: Graph; readonly tree: RepoSnapshot },
  paths: readonly string[] = graph.paths,
): Promise<Surface> {
  const source = openSource(tree);
  const exposures = exposuresOf(graph);
  const languageOf = (path: string): string | undefined => graph.languageOf(path)?.name;
  for (const name of new Set(paths.map(languageOf))) {
    const module = exposures.has(name) ? undefined : await EXPOSURES[name ?? '']?.();
    if (module) exposures.set(name, await module.openExposure(graph, source, tree));
  }

  const isPublic = memoized((id: string): boolean => {
    const path = graph.pathOf(id);
    const exposure = path === undefined ? undefined : exposures.get(languageOf(path));
    if (path === undefined || !exposure || isForTests(graph, id)) return false;
    if (id === path) return exposure.offers(id, path);
    const parent = graph.parentOf(id) ?? path;
    if (!isVisible(graph, id)) return false;
    if (parent !== path && isPublic(parent)) return true;
    const isInModule = parent === path || graph.kindOf(parent) === 'namespace';
    return isInModule && exposure.offers(id, path);
  });

  return {
    isPublic,
    commandsAt: (id, path) => exposures.get(languageOf(path))?.commandsAt?.(id, path) ?? [],
    entryKindOf(id) {
      const path = graph.pathOf(id);
      if (path === undefined) return undefined;
      const kind = graph.kindOf(id);
      if (kind === 'test') return 'test';
      if (isForTests(graph, id)) return undefined;
      if (kind === 'route') return 'route';
      const program = exposures.get(languageOf(path))?.programAt(id, path);
      return program ?? (isRunnable(kind, path) && isPublic(id) ? 'api' : undefined);
    },
  };
}
