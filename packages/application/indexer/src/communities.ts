import type { Communities, Community } from '@codegenie/graph/communities';
import type { GraphState } from './other-graph.ts';
import type { GraphPorts } from './ports.ts';
import { keptAnswer } from './store/kept-answers.ts';

export const DEFAULT_RESOLUTION = 1;

export interface Membership {
  /** The community of a file of product code, or of a test. */
  of(path: string): Pick<Community, 'id' | 'name'> | undefined;
}

export async function communitiesOf(state: GraphState, ports: GraphPorts): Promise<Membership> {
  const { communities } = await communitiesAt(DEFAULT_RESOLUTION, state, ports);
  const byPath = new Map<string, Pick<Community, 'id' | 'name'>>();
  for (const { id, name, files, tests } of communities) {
    const community = { id, name };
    for (const path of files.concat(tests)) byPath.set(path, community);
  }
  return { of: (path) => byPath.get(path) };
}

/** They are computed once for each state of the files, and only then is the algorithm loaded. */
export function communitiesAt(
  resolution: number,
  { graph, tree, index }: GraphState,
  ports: GraphPorts,
): Promise<Communities> {
  const key = tree.tracksCache ? undefined : `${index.header.version}-${resolution}`;
  return keptAnswer('communities', key, ports, async () =>
    (await import('@codegenie/graph/communities')).findCommunities(graph, resolution),
  );
}
