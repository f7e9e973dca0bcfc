import { unique } from '@codegenie/contracts';
import { NODE_KINDS } from '@codegenie/graph';
import { callersOf, productFirst } from '@codegenie/graph/algorithms';
import type { CurrentGraph } from '@codegenie/indexer';
import { communitiesOf } from '@codegenie/indexer/communities';
import * as z from 'zod';
import type { PrdPorts } from '../ports.ts';
import {
  communitiesAround,
  communitySchema,
  processesThrough,
  processSchema,
} from './surroundings.ts';

/* Judgments: a PRD's writer needs examples of these, and the counts. */
const MAX_PROCESSES = 25;
const MAX_CALLERS = 10;

export const groundingSchema = () =>
  z.object({
    matchedSymbolCount: z.int(),
    impactedCommunityCount: z.int(),
    impactedProcessCount: z.int(),
    matchedSymbols: z
      .array(
        z.object({
          qualifiedName: z.string().describe('Its id.'),
          name: z.string(),
          kind: z.enum(NODE_KINDS),
          path: z.string(),
          line: z.int().optional(),
          signature: z.string().optional(),
          callerCount: z.int(),
          callers: z.array(z.string()).describe(`The first ${MAX_CALLERS}, with tests last.`),
        }),
      )
      .describe('The likeliest first. A file stands in where no symbol of it stands out.'),
    impactedCommunities: z.array(communitySchema()),
    impactedProcesses: z.array(processSchema()).describe(`The first ${MAX_PROCESSES}.`),
  });

/** The code that a goal is likely to concern, and what lies around it. */
export async function groundingOf(
  goal: string,
  current: CurrentGraph,
  ports: PrdPorts,
): Promise<z.output<ReturnType<typeof groundingSchema>>> {
  const { graph } = current;
  const nodes = (await ports.likelyTargets(goal, current)).map((id) => graph.end(id));
  const communities = communitiesAround(nodes, await communitiesOf(current, ports));
  const processes = await processesThrough(nodes, current);
  return {
    matchedSymbolCount: nodes.length,
    impactedCommunityCount: communities.length,
    impactedProcessCount: processes.length,
    matchedSymbols: nodes.map(({ id, name, kind, path = id, line, signature }) => {
      const callers = unique(productFirst(callersOf(graph, id)).map(({ from }) => from));
      const some = { callerCount: callers.length, callers: callers.slice(0, MAX_CALLERS) };
      return { qualifiedName: id, name, kind, path, line, signature, ...some };
    }),
    impactedCommunities: communities,
    impactedProcesses: processes.slice(0, MAX_PROCESSES),
  };
}
