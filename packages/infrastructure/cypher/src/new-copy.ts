import { join } from 'node:path';
import { isCodegenieError } from '@codegenie/contracts';
import type { GraphSource } from '@codegenie/graph/cypher';
import { openScratch, type Scratch } from '@codegenie/store/scratch';
import { CsvFiles } from './csv-files.ts';
import { startEngine } from './engine-process.ts';
import { type Keeping, keep, readLatest } from './kept-copy.ts';
import { loadOf } from './load.ts';
import { patchOf } from './patch.ts';
import type { DatabaseFile, Statement } from './protocol.ts';

const NAME = 'graph.lbug';
/** A judgment. What a patch deletes still takes room, and time to pass over. */
const MOST_PATCHES = 30;

interface Needs extends Keeping {
  readonly library: string;
  readonly signal: AbortSignal;
}

type Plan = (files: CsvFiles) => Promise<Statement[]> | Statement[] | undefined;

/** Makes a copy outside the repository, keeps it if it can, and lends it to `use`. */
export async function withNewCopy<Result>(
  source: GraphSource,
  needs: Needs,
  use: (file: DatabaseFile) => Promise<Result>,
): Promise<Result> {
  const { signal, emit } = needs;
  const parts = source.parts();
  const latest = source.usesStore ? readLatest(needs) : undefined;
  const patched =
    latest && latest.patches < MOST_PATCHES
      ? await write((files) => patchOf(source, [latest.parts, parts], files), needs, latest.content)
          // As when an edge joins two labels that no edge of its type joined before.
          .catch(unlessEngineFailed)
      : undefined;
  const scratch =
    patched ?? ((await write((files) => loadOf(source, files, signal), needs)) as Scratch);
  try {
    emit({ level: 'info', event: 'graph.copied', patched: patched !== undefined });
    const content = scratch.store.readBytes(NAME) as Uint8Array;
    const patches = patched && latest ? latest.patches + 1 : 0;
    if (source.usesStore) await keep(source.key, { content, parts, patches }, needs, signal);
    return await use({ path: join(scratch.path, NAME), bytes: content.length });
  } finally {
    scratch.remove();
  }
}

/** Gives the folder of the new copy. The process that writes it never sees the user's query. */
async function write(
  plan: Plan,
  { library, signal }: Needs,
  former?: Uint8Array,
): Promise<Scratch | undefined> {
  const scratch = openScratch();
  const writer = startEngine(library, scratch.path);
  let isWritten = false;
  try {
    const files = new CsvFiles(scratch.store);
    const statements = await plan(files);
    if (!statements) return undefined;
    files.finish();
    if (former) scratch.store.write(NAME, former);
    const file = { path: join(scratch.path, NAME), bytes: files.length + (former?.length ?? 0) };
    await writer.perform('write', { file, statements }, signal);
    isWritten = true;
    return scratch;
  } finally {
    await writer.stop();
    if (!isWritten) scratch.remove();
  }
}

function unlessEngineFailed(error: unknown): undefined {
  if (!isCodegenieError(error, 'engine_failed')) throw error;
}
