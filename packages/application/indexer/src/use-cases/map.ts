import { defineUseCase } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import { NODE_KINDS } from '@codegenie/graph';
import * as z from 'zod';
import { communitiesAt, DEFAULT_RESOLUTION } from '../communities.ts';
import type { CurrentGraph } from '../current-graph.ts';
import { graphOfTree } from '../other-graph.ts';
import type { QuestionPorts } from '../ports.ts';
import { withKeptAnswer } from '../questions/kept.ts';
import {
  type Mapped,
  mapOfCommunities,
  mapOfCommunity,
  mapOfFolder,
  mapOfSymbol,
} from '../questions/map.ts';
import { targetSchema } from '../questions/schemas.ts';
import { findTarget } from '../questions/target.ts';

/** A judgment: as many boxes as a screen shows with their names still legible. */
const PARTS = 24;

const inputSchema = z.strictObject({
  at: targetSchema('a folder, a package, a file or a class; the top by default').optional(),
  by: z.enum(['packages', 'communities']).default('packages').describe('what the top is made of'),
  community: z.string().min(1).optional().describe('open this one, by its name or a file of it'),
  all: z.boolean().default(false).describe('draw tests, examples and vendored code too'),
  limit: z.int().min(1).max(200).default(PARTS).describe('how many parts'),
  offset: z.int().min(0).default(0).describe('how many parts to skip'),
});

export const graphMap = defineUseCase({
  command: 'graph map',
  summary: 'show one level of the code: its parts, what each uses, and their cycles',
  input: inputSchema,
  positional: ['at'],
  output: z.lazy(() => {
    const stop = z.object({
      id: z.string(),
      kind: z.enum([...NODE_KINDS, 'folder', 'community', 'rest']),
      name: z.string(),
    });
    return z.object({
      trail: z.array(stop).describe('From below the top down to this level.'),
      parts: z.array(
        stop.extend({
          files: z.int().optional(),
          symbols: z.int(),
          usedBy: z.int().describe('How many files outside it use it.'),
          filesInCycles: z.int().optional(),
        }),
      ),
      ties: z.array(
        z.object({
          from: z.string(),
          to: z.string(),
          weight: z.int().describe('The symbols that are taken, summed over those that take them.'),
          inCycle: z.boolean(),
        }),
      ),
      cycles: z.array(z.array(z.string())).describe('Parts of which each leads to every other.'),
      nextOffset: z.int().optional().describe('What opens the part of the kind `rest`.'),
    });
  }),
  run: (input, ports: QuestionPorts, signal) =>
    withKeptAnswer(['map', input], ports, signal, (current) =>
      mapOf(input, current, ports, signal),
    ),
});

async function mapOf(
  { at, by, community, ...view }: z.output<typeof inputSchema>,
  current: CurrentGraph,
  ports: QuestionPorts,
  signal: AbortSignal,
): Promise<Mapped> {
  const { graph } = current;
  const isFromRoot = at === undefined || graph.paths.some((path) => path.startsWith(`${at}/`));
  const folder = isFromRoot ? (at ?? '.') : ports.pathFromRoot(at);
  const isInFile = at !== undefined && graph.pathOf(at) !== undefined;
  if (!isInFile && (community !== undefined || (by === 'communities' && at === undefined))) {
    const state = await graphOfTree(current, undefined, ports, signal);
    const found = await communitiesAt(DEFAULT_RESOLUTION, state, ports);
    return community === undefined
      ? mapOfCommunities(graph, found, view)
      : mapOfCommunity(graph, found, { community, folder }, view);
  }
  const ofFolder = isInFile ? undefined : mapOfFolder(graph, folder, view);
  if (ofFolder) return ofFolder;
  const { id, kind, path } = await findTarget(current, at ?? '.', ports);
  const ofPackage = kind === 'package' && path && mapOfFolder(graph, folderOf(path), view);
  return ofPackage || mapOfSymbol(graph, id, view);
}
