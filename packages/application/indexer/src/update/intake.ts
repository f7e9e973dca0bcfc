import { type FileTree, pauser } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import {
  type Dialect,
  type Extraction,
  type ExtractionJob,
  Facts,
  type Language,
  type Languages,
} from '@codegenie/graph';
import { State } from '../store/entry.ts';
import type { GraphIndex } from '../store/graph-index.ts';
import { type Arrival, movedFiles, readArrival } from './arrivals.ts';
import type { Imports } from './imports.ts';
import type { LinkQueue } from './link-queue.ts';
import type { Workset } from './workset.ts';

export interface Needs {
  readonly tree: FileTree;
  readonly languages: Languages;
  readonly previous: GraphIndex | undefined;
  readonly workset: Workset;
  readonly queue: LinkQueue;
  readonly imports: ReadonlyMap<Language, Imports>;
  readonly onProgress: () => void;
  readonly signal: AbortSignal;
}

interface Extracted {
  readonly arrival: Arrival;
  readonly extraction: Extraction | undefined;
}

/**
 * Reads, extracts and links the arrivals. Other threads extract while this one does the rest, and
 * `prepare` runs while they start. Product code goes first, since tests need it and it needs no test.
 */
export async function takeIn(
  arrivals: readonly Arrival[],
  needs: Needs,
  prepare: () => Promise<void>,
): Promise<void> {
  const { tree, languages, workset, queue, onProgress, signal } = needs;
  const extracted: Extracted[] = [];
  const code = arrivals.filter(({ dialect }) => dialect);
  const [tests, others] = [true, false].map((wanted) =>
    code.filter(({ path }) => isTestCode(path) === wanted),
  );
  for (const { path } of code) workset.pending.add(path);
  const extracting = await languages.startExtracting(
    jobsFor([...(others ?? []), ...(tests ?? [])], needs, extracted),
  );
  const pause = pauser(signal);
  try {
    await extracting.poll();
    await prepare();
    for (const arrival of arrivals) {
      if (arrival.dialect) continue;
      await extracting.poll();
      await readArrival(tree, arrival);
    }
    for (let isLinking = true; isLinking || workset.pending.size > 0; await pause()) {
      await extracting.poll();
      for (const each of extracted.splice(0)) await admit(each, needs);
      isLinking = queue.step();
      if (!isLinking && workset.pending.size > 0) await extracting.advance();
      onProgress();
    }
  } finally {
    extracting.stop();
  }
}

function jobsFor(
  arrivals: readonly Arrival[],
  { tree, languages, previous }: Needs,
  extracted: Extracted[],
): ExtractionJob[] {
  const moved = previous && movedFiles(previous, languages);
  return arrivals.flatMap((arrival) => {
    const done = (extraction: Extraction | undefined): void =>
      void extracted.push({ arrival, extraction });
    const known = moved?.(arrival);
    if (known) done(known);
    const read = async (): Promise<string | undefined> =>
      (await readArrival(tree, arrival)) ?? void done(undefined);
    const size = arrival.state === State.prelude ? 0 : tree.info(arrival.path).size;
    return known ? [] : [{ dialect: arrival.dialect as Dialect, size, read, done }];
  });
}

/** Makes a file part of the program, and ready to be linked. */
async function admit(
  { arrival, extraction }: Extracted,
  { workset, queue, imports }: Needs,
): Promise<void> {
  const { path, dialect } = arrival;
  if (extraction) arrival.problem = extraction.problem;
  if (extraction?.facts) {
    if (arrival.state === State.text) arrival.state = State.code;
    const resolver = imports.get((dialect as Dialect).language) as Imports;
    workset.change(
      path,
      await resolver.resolve(path, new Facts(extraction.facts), workset.before(path)),
    );
    queue.add([path]);
  }
  workset.pending.delete(path);
  queue.arrived(path);
}
