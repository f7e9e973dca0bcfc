import { availableParallelism } from 'node:os';
import { throwIfAborted, unique } from '@codegenie/contracts';
import { isAddressSpaceTight } from '@codegenie/exec';
import type { ExtractionJob } from '@codegenie/graph';
import { extract } from '../extract.ts';
import { languageNamed } from '../registry.ts';
import { workerFile } from '../shipped.ts';
import type { Helper } from './helper.ts';

/** A thread repays its start, and warming its own code, with this much work. Tuned on two cores. */
const MILLISECONDS_PER_THREAD = Number(process.env.MSPT ?? 300);
const MAX_THREADS = 8;

/** Enough text that a worker does not run dry while the main thread is at a large file. */
const WORKER_LOAD = 300_000;

/** How often the main thread lets a signal or a timer through. */
const PAUSE_EVERY_MS = 100;

/**
 * Extracts every file. The main thread works too: it reads each file, tops up the workers, and
 * takes the next one itself. At the end it takes back what the workers have not got to.
 */
export async function extractAll(
  jobs: readonly ExtractionJob[],
  signal: AbortSignal,
): Promise<void> {
  const helpers = await startHelpers(jobs);
  let pausedAt = performance.now();
  try {
    for (const job of jobs) {
      if (performance.now() - pausedAt > PAUSE_EVERY_MS) {
        await new Promise(setImmediate);
        pausedAt = performance.now();
      }
      throwIfAborted(signal);
      const text = await job.read();
      if (text === undefined) continue;
      const helper = costOf(job) > 0 ? idleAmong(helpers) : undefined;
      if (helper) helper.send(job, text);
      else await extractHere(job, text);
    }
    for (const helper of helpers) await takeBack(helper);
  } finally {
    for (const helper of helpers) helper.stop();
  }
}

async function startHelpers(jobs: readonly ExtractionJob[]): Promise<Helper[]> {
  const cost = jobs.reduce((sum, job) => sum + costOf(job), 0);
  const threads = Math.min(
    Math.ceil(cost / MILLISECONDS_PER_THREAD),
    MAX_THREADS,
    availableParallelism(),
  );
  const file = workerFile();
  if (threads < 2 || !file || isAddressSpaceTight()) return [];
  const { Helper } = await import('./helper.ts');
  const languages = unique(jobs.filter(costOf).map(({ dialect }) => dialect.language.name));
  return Array.from({ length: threads - 1 }, () => new Helper(file, { languages }));
}

function idleAmong(helpers: readonly Helper[]): Helper | undefined {
  for (const helper of helpers) {
    helper.collect();
    if (helper.isReady && helper.load < WORKER_LOAD) return helper;
  }
  return undefined;
}

/** The worker goes on from the oldest, so the two meet in the middle. */
async function takeBack(helper: Helper): Promise<void> {
  helper.collect();
  for (let last = helper.sent.pop(); last; last = helper.sent.pop()) {
    await extractHere(last.job, last.text);
    helper.collect();
  }
}

async function extractHere({ dialect, done }: ExtractionJob, text: string): Promise<void> {
  done(await extract(text, dialect.language.name, dialect.name));
}

function costOf({ dialect, size }: ExtractionJob): number {
  return (languageNamed(dialect.language.name).costPerMegabyte * size) / 1e6;
}
