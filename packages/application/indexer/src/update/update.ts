import { compareText, type Emit, type FileTree, groupBy, pauser } from '@codegenie/contracts';
import type { Languages } from '@codegenie/graph';
import type { Draft } from '../store/encode.ts';
import { Column, type Entry, State } from '../store/entry.ts';
import type { GraphIndex, Header } from '../store/graph-index.ts';
import { type Arrival, findArrivals, preludeArrival } from './arrivals.ts';
import { dependentsOf } from './dependents.ts';
import { Imports, leadAlike } from './imports.ts';
import { takeIn } from './intake.ts';
import { type Linking, LinkQueue } from './link-queue.ts';
import { Workset } from './workset.ts';

export interface Needs {
  readonly tree: FileTree;
  readonly languages: Languages;
  readonly previous: GraphIndex | undefined;
  readonly origin: string;
  readonly emit: Emit;
  readonly signal: AbortSignal;
}

/** How much an update had to do. */
export interface Work {
  readonly read: number;
  readonly linked: number;
  readonly removed: number;
}

/** The next state of the graph. It is the same whatever the previous one was, or if there was none. */
export async function update(needs: Needs): Promise<{ draft: Draft; work: Work }> {
  const { tree, languages, previous, origin, emit, signal } = needs;
  const workset = new Workset(tree, languages, previous);
  const queue = new LinkQueue(workset);
  const files = findArrivals(tree, languages, previous);
  const gone = goneFrom(previous, workset);
  const cameOrWent = [
    ...files.map(({ path }) => path).filter((path) => previous?.positionOf(path) === undefined),
    ...gone,
  ];
  const pathsByLanguage = groupBy(tree.files, (path) => languages.dialectOf(path)?.language);
  const used = languages.all.filter((language) => pathsByLanguage.has(language));
  const known = cameOrWent.length === 0 ? previous?.header.configurations : undefined;
  const imports = new Map(
    used.map((language) => [language, new Imports(language, tree, known?.[language.name])]),
  );
  const preludes = used.flatMap((language) =>
    language.rules.prelude ? [preludeArrival(language.rules.prelude, language)] : [],
  );
  const arrivals = [
    ...preludes.filter(({ path }) => previous?.positionOf(path) === undefined),
    ...files,
  ];

  for (const path of [...gone, ...arrivals.map((each) => each.path)])
    workset.change(path, undefined);
  const onProgress = (): void =>
    emit({
      level: 'debug',
      event: 'graph.progress',
      phase: 'reading',
      done: arrivals.length - workset.pending.size,
      total: arrivals.length,
    });
  await takeIn(arrivals, { ...needs, workset, queue, imports, onProgress }, async () => {
    for (const [language, each] of imports)
      await redirect(each, pathsByLanguage.get(language) ?? [], workset, queue);
  });
  queue.add(previous ? dependentsOf(workset, previous, cameOrWent) : []);
  for (const pause = pauser(signal); queue.step(); ) await pause();

  const arrived = new Map(arrivals.map((arrival) => [arrival.path, arrival]));
  const paths = [...preludes.map(({ path }) => path), ...tree.files].sort(compareText);
  const entries = paths.map((path) =>
    entryOf(path, arrived.get(path), queue.linked.get(path), previous),
  );
  const configurations = Object.fromEntries(
    [...imports].map(([{ name }, { configuration }]) => [name, configuration]),
  );
  const header = {
    origin,
    stamp: tree.stamp(),
    configurations,
    problems: problemsOf(arrived, workset, previous),
  };
  const linked = queue.linked.size - (arrivals.length - files.length);
  return {
    draft: { header, entries, previous },
    work: { read: files.length, linked, removed: gone.length },
  };
}

function goneFrom(previous: GraphIndex | undefined, workset: Workset): string[] {
  const isGone = (path: string, at: number): boolean =>
    !workset.hasFile(path) && previous?.get(at, Column.state) !== State.prelude;
  return previous?.paths.filter(isGone) ?? [];
}

/** Resolves the imports of unchanged files again, if they may now lead elsewhere. */
async function redirect(
  imports: Imports,
  paths: readonly string[],
  workset: Workset,
  queue: LinkQueue,
): Promise<void> {
  if (imports.areAsBefore) return;
  await imports.open();
  for (const path of paths) {
    const before = workset.isChanged(path) ? undefined : workset.before(path);
    const after = before && (await imports.resolve(path, before.facts, before));
    if (!after || leadAlike(before, after)) continue;
    workset.change(path, after);
    queue.add([path]);
  }
}

function entryOf(
  path: string,
  arrival: Arrival | undefined,
  linking: Linking | undefined,
  previous: GraphIndex | undefined,
): Entry {
  if (arrival) return { path, hash: arrival.hash, state: arrival.state, ...linking };
  const position = previous?.positionOf(path) as number;
  return linking
    ? { path, hash: previous?.hashes()[position] ?? '', state: State.code, ...linking }
    : position;
}

function problemsOf(
  arrived: ReadonlyMap<string, Arrival>,
  workset: Workset,
  previous: GraphIndex | undefined,
): Header['problems'] {
  const kept =
    previous?.header.problems.filter(([path]) => workset.hasFile(path) && !arrived.has(path)) ?? [];
  const found = [...arrived.values()].flatMap(({ path, problem }) =>
    problem ? [[path, problem] as const] : [],
  );
  return [...kept, ...found].sort(([a], [b]) => compareText(a, b));
}
