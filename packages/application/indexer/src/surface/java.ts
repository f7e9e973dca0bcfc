import { lazy } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import type { GraphNode } from '@codegenie/graph';
import { isApart, type OpenExposure } from './exposure.ts';

const MAIN = /\bvoid main\((?:(?:final )?(?:java\.lang\.)?String\b[^,]*)?\)/;
const APPLICATION = /(?:Main|App|Application|Launcher)\.java$/;

export const openExposure: OpenExposure = (graph) => {
  // A library may have a `main` too, to print its version or to show its use.
  const startsApplication = (node: GraphNode): boolean => {
    const { path = '' } = node;
    if (!isMain(node) || isTestCode(path) || isApart(path)) return false;
    return APPLICATION.test(path);
  };
  const applications = lazy(
    () =>
      new Set(
        graph
          .named('main')
          .filter(startsApplication)
          .map(({ path = '' }) => moduleOf(path)),
      ),
  );
  return {
    offers: (_, path) => !isApart(path) && !applications().has(moduleOf(path)),
    programAt: (id) => (isMain(graph.end(id)) ? 'main' : undefined),
  };
};

function isMain({ kind, signature = '' }: GraphNode): boolean {
  return kind === 'method' && MAIN.test(signature);
}

/** The folder that has its `src`. */
function moduleOf(path: string): string {
  return /^(.*?\/)??src\//.exec(path)?.[1] ?? '';
}
