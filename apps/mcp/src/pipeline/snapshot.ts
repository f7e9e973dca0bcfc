import type { Codegenie } from '@codegenie/sdk';
import { recordIn } from '@codegenie/sdk/serving';
import * as z from 'zod';
import { Refusal } from '../reply/failure.ts';
import type { Call } from '../tool.ts';

/* A `graph_path` is a folder with the graph as it was, and a note of the repository that it is of. */

const GRAPH_FILE = 'graph.jsonl';
const NOTE_FILE = 'snapshot.json';

const noteSchema = z.object({ formatVersion: z.literal(1), root: z.string(), version: z.string() });

export const graphPathSchema = z
  .string()
  .min(1)
  .describe('from index_codebase or analyze_codebase');

export interface Pinned {
  readonly graph_path: string;
  readonly node_count: number;
  readonly edge_count: number;
  readonly files_indexed: number;
}

/** It is named by the state of the files, so a later one in the same folder leaves it as it is. */
export async function pin(repo: Codegenie, outputDir: string, call: Call): Promise<Pinned> {
  const output = await call.resolve(outputDir);
  const { version, files } = await repo.graphBuild({}, call.options);
  const { parts, ...counts } = await exported(repo, call);
  // A file has changed meanwhile, so what was exported may be of neither state.
  const later = { ...call, options: { ...call.options, moment: {} } };
  if ((await repo.graphBuild({}, later.options)).version !== version)
    return pin(repo, outputDir, later);
  const folder = await call.resolve(`${output}/graph-${version}`);
  call.write(`${folder}/.gitignore`, '*\n');
  call.write(`${folder}/${GRAPH_FILE}`, parts);
  call.write(
    `${folder}/${NOTE_FILE}`,
    JSON.stringify({ formatVersion: 1, root: repo.root, version }),
  );
  return { graph_path: folder, ...counts, files_indexed: files };
}

async function exported(
  repo: Codegenie,
  call: Call,
): Promise<{ parts: Uint8Array[]; node_count: number; edge_count: number }> {
  const all = { parts: [] as Uint8Array[], node_count: 0, edge_count: 0 };
  // Each piece is of whole lines.
  const write = (piece: string): void => {
    all.parts.push(Buffer.from(piece));
    all.node_count += piece.match(/^\{"type":"node"/gm)?.length ?? 0;
    all.edge_count += piece.match(/^\{"type":"edge"/gm)?.length ?? 0;
  };
  await repo.stream('graphExport', { forDiff: true }, { ...call.options, write });
  return all;
}

export async function snapshotAt(
  graphPath: string,
  call: Call,
  reason = 'graph_path_missing',
): Promise<z.output<typeof noteSchema> & { readonly file: string }> {
  const folder = await call.resolve(graphPath);
  const note = recordIn(call.read(`${folder}/${NOTE_FILE}`), noteSchema);
  if (!note)
    throw new Refusal(
      reason,
      `${graphPath} is no graph_path of this server. index_codebase gives one.`,
    );
  return { ...note, file: await call.resolve(`${folder}/${GRAPH_FILE}`) };
}
