import type { Codegenie } from '@codegenie/sdk';
import { fieldsOf } from '@codegenie/sdk/serving';
import { sum } from '@codegenie/sdk/text';
import * as z from 'zod';
import { dataList } from '../reply/answer.ts';
import { type Call, defineTool, type Tool } from '../tool.ts';
import { defineGraphTool, reasonFinder } from './graph-tool.ts';
import { languageSchema, resolveByServer } from './lsp.ts';
import { pin } from './snapshot.ts';
import { clustersOf, processOf } from './structure.ts';

/** The tools that pin a graph, and those that tell of all of it. */
export async function indexingTools(): Promise<Tool[]> {
  const resolution_param = (await fieldsOf('graphCommunities')).resolution;
  const source = {
    path: z.string().min(1).describe('the folder to index'),
    output_dir: z.string().min(1).describe('where to keep the snapshot'),
    language: languageSchema.describe('every language is read, whichever is given'),
  };
  return [
    defineTool({
      name: 'index_codebase',
      description:
        'Pins a snapshot of the code graph in output_dir, and gives its graph_path. Only verify_semantic_diff reads the snapshot: the other tools answer from the files as they now are.',
      input: z.strictObject(source),
      stage: 3,
      isReadOnly: false,
      reasonOf: reasonFinder({ other: 'index_failed' }),
      run: ({ path, output_dir }, call) =>
        call.inRepository(path, async (repo) => ({
          data: { ...(await pin(repo, output_dir, call)) },
        })),
    }),
    defineTool({
      name: 'analyze_codebase',
      description:
        'index_codebase, resolve_graph and cluster_graph in one call, and the index of search_codebase.',
      input: z.strictObject({
        ...source,
        resolution_param,
        lsp: z
          .boolean()
          .default(false)
          .describe("also lsp_resolve, which may run the repository's code"),
      }),
      stage: 3,
      isReadOnly: false,
      isOpenWorld: true,
      reasonOf: reasonFinder({ other: 'analyze_failed' }),
      run: (input, call) =>
        call.inRepository(input.path, async (repo) => {
          const { graph_path, ...index } = await pin(repo, input.output_dir, call);
          const lsp = input.lsp ? await resolveByServer(input, repo, call) : undefined;
          const { counts } = await clustersOf(input.resolution_param, repo, call);
          await repo.search({ query: 'index', limit: 1 }, call.options);
          const resolve = await resolutionOf(index.edge_count, repo, call);
          return {
            data: {
              graph_path,
              index,
              resolve,
              lsp,
              cluster: counts,
              search_index: { built: true },
            },
          };
        }),
    }),
    defineGraphTool({
      name: 'resolve_graph',
      description:
        'How many of the calls within the repository are resolved. Indexing has already resolved them.',
      fields: {},
      reasons: { other: 'resolve_failed' },
      async ask(_, repo, call) {
        const { edgeKinds = {} } = await repo.graphStatus({ kinds: true }, call.options);
        return { data: await resolutionOf(sum(Object.values(edgeKinds)), repo, call) };
      },
    }),
    defineGraphTool({
      name: 'cluster_graph',
      description: 'The communities of the code: files that use each other more than the rest.',
      fields: { resolution_param },
      reasons: { other: 'cluster_failed' },
      async ask(input, repo, call) {
        const { counts, clusters } = await clustersOf(input.resolution_param, repo, call);
        return { data: counts, lists: { clusters: dataList(clusters) } };
      },
    }),
    defineGraphTool({
      name: 'get_processes',
      description: 'The flows of execution from mains, bins, routes, the public API and tests.',
      fields: {},
      reasons: { other: 'processes_failed' },
      async ask(_, repo, { options }) {
        const { processes } = await repo.graphProcesses({}, options);
        return {
          data: { process_count: processes.length },
          lists: { processes: dataList(processes.map(processOf)) },
        };
      },
    }),
  ];
}

async function resolutionOf(
  total_edges: number,
  repo: Codegenie,
  { options }: Call,
): Promise<Record<string, number>> {
  const { resolved, unresolved } = (await repo.graphBuild({}, options)).calls;
  const rate = resolved + unresolved === 0 ? 1 : resolved / (resolved + unresolved);
  return { total_edges, resolution_rate: Number(rate.toFixed(3)), unresolved_count: unresolved };
}
