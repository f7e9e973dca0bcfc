import type { Extracting, ExtractionJob } from '@codegenie/graph';
import { extract } from '../extract.ts';
import { languageNamed } from '../registry.ts';
import { type Helper, type Sent, startHelpers } from './helper.ts';

/* Costs are milliseconds of warm code. These were tuned on two cores, on ten repositories. */

/** The first worker repays its start with this much work. */
const FIRST_WORKER_COST = 25;
/** Each further thread that extracts, the main one too, must also warm up the same code again. */
const FURTHER_THREAD_COST = 300;
const MAX_WORKERS = 7;

/** Enough text that a worker does not run dry while the main thread is at something long. */
const WORKER_LOAD = 400_000;

export function startExtracting(jobs: readonly ExtractionJob[]): Extracting {
  const costs = jobs.map(costOf);
  // One file cannot be shared, however large.
  const cost =
    costs.reduce((sum, each) => sum + each, 0) -
    costs.reduce((most, each) => Math.max(most, each), 0);
  const wanted = cost < FIRST_WORKER_COST ? 0 : Math.ceil(cost / FURTHER_THREAD_COST);
  const helpers = startHelpers(Math.min(wanted, MAX_WORKERS));
  return new Pool(jobs, helpers, wanted > helpers.length || wanted === 0);
}

/** Workers get the files of code, in order. The main thread reads every file, and takes the rest. */
class Pool implements Extracting {
  readonly #helpers: readonly Helper[];
  #isMainNeeded: boolean;
  readonly #heavy: ExtractionJob[];
  readonly #light: ExtractionJob[];

  constructor(jobs: readonly ExtractionJob[], helpers: readonly Helper[], isMainNeeded: boolean) {
    this.#helpers = helpers;
    this.#isMainNeeded = isMainNeeded;
    const isHeavy = ({ dialect }: ExtractionJob): boolean =>
      languageNamed(dialect.language.name).costPerMegabyte > 0;
    this.#heavy = jobs.filter(isHeavy).reverse();
    this.#light = jobs.filter((job) => !isHeavy(job)).reverse();
  }

  async poll(): Promise<void> {
    for (const helper of this.#helpers) {
      helper.collect();
      while (helper.load < WORKER_LOAD && this.#heavy.length > 0 && !helper.hasFailed) {
        const job = this.#heavy.pop() as ExtractionJob;
        const text = await job.read();
        if (text !== undefined) helper.send(job, text);
      }
    }
  }

  async advance(): Promise<void> {
    this.#isMainNeeded ||= this.#helpers.some(({ hasFailed }) => hasFailed);
    const job = this.#light.pop() ?? (this.#isMainNeeded ? this.#heavy.pop() : undefined);
    const taken = job ? { job, text: await job.read() } : this.#takeBack();
    if (taken?.text !== undefined) {
      const { dialect, done } = taken.job;
      done(await extract(taken.text, dialect.language.name, dialect.name));
    } else if (!taken && !this.#helpers.some((helper) => helper.hasAnswers())) {
      await new Promise<void>((resume) => {
        for (const helper of this.#helpers) helper.wake = resume;
      });
    }
  }

  stop(): void {
    for (const helper of this.#helpers) helper.stop();
  }

  /** A worker is at its oldest file, so the main thread takes back the newest. */
  #takeBack(): Sent | undefined {
    const canSpare = ({ sent, hasFailed }: Helper): boolean =>
      hasFailed ? sent.length > 0 : this.#isMainNeeded && sent.length > 1;
    return this.#helpers.find(canSpare)?.sent.pop();
  }
}

function costOf({ dialect, size }: ExtractionJob): number {
  return (languageNamed(dialect.language.name).costPerMegabyte * size) / 1e6;
}
