import { availableParallelism } from 'node:os';
import { pauser } from '@codegenie/contracts';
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

/**
 * Extracts every file. The main thread works too: it reads the files, keeps the workers fed, and
 * between that does its chores, the light files, and then heavy ones as well. At the end it takes
 * back what the workers have not got to.
 */
export async function extractAll(
  jobs: readonly ExtractionJob[],
  chores: readonly (() => Promise<unknown>)[],
  signal: AbortSignal,
): Promise<void> {
  const heavy = jobs.filter(costOf).reverse();
  const light = jobs.filter((job) => costOf(job) === 0);
  const helpers = await startHelpers(heavy);
  const pause = pauser(signal);
  const inBetween = async (): Promise<void> => {
    for (const helper of helpers) await feed(helper, heavy);
    await pause();
  };
  try {
    for (const chore of [...chores, ...light.map((job) => () => readAndExtract(job))]) {
      await inBetween();
      await chore();
    }
    for (let job = heavy.pop(); job; job = heavy.pop()) {
      await inBetween();
      await readAndExtract(job);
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
  return Array.from({ length: threads - 1 }, () => new Helper(file));
}

async function feed(helper: Helper, waiting: ExtractionJob[]): Promise<void> {
  helper.collect();
  while (helper.load < WORKER_LOAD && waiting.length > 0) {
    const job = waiting.pop() as ExtractionJob;
    const text = await job.read();
    if (text !== undefined) helper.send(job, text);
  }
}

async function readAndExtract(job: ExtractionJob): Promise<void> {
  const text = await job.read();
  if (text !== undefined) await extractHere(job, text);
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
