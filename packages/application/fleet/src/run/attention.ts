import { recordIn, type Store } from '@codegenie/contracts';
import * as z from 'zod';
import { type Filter, filterSchema } from '../config/filter.ts';
import { covers } from '../filters.ts';
import { EXIT, type RunResult } from './result.ts';

/* The file exists while any run is raised. Callers hold the state's lock. */

const FILE = 'ATTENTION';

const raisedSchema = z.object({
  runId: z.string(),
  command: z.string(),
  applied: z.boolean(),
  filter: filterSchema,
});
const fileSchema = z.object({ version: z.literal(1), runs: z.array(raisedSchema) });

type Raised = z.output<typeof raisedSchema>;

export function raisedRuns(store: Store): Raised[] {
  return recordIn(store.read(FILE), fileSchema)?.runs ?? [];
}

/** A run takes the place of earlier ones of its command, unless it looked at less or did less. */
export function noteRun(store: Store, result: RunResult, filter: Filter): void {
  const { runId, command, applied, exitCode } = result;
  if (exitCode === EXIT.failure) return;
  const isSuperseded = (earlier: Raised): boolean =>
    earlier.command === command && (applied || !earlier.applied) && covers(filter, earlier.filter);
  const raises = exitCode === EXIT.attention || exitCode === EXIT.skipped;
  save(store, [
    ...raisedRuns(store).filter((earlier) => !isSuperseded(earlier)),
    ...(raises ? [{ runId, command, applied, filter }] : []),
  ]);
}

/** That of one run, or else all. Returns the ids of those that it cleared. */
export function clearAttention(store: Store, runId?: string): string[] {
  const runs = raisedRuns(store);
  const kept = runs.filter((raised) => runId !== undefined && raised.runId !== runId);
  save(store, kept);
  return runs.filter((raised) => !kept.includes(raised)).map((raised) => raised.runId);
}

function save(store: Store, runs: readonly Raised[]): void {
  if (runs.length === 0) store.remove(FILE);
  else store.write(FILE, `${JSON.stringify({ version: 1, runs })}\n`, { durable: true });
}
