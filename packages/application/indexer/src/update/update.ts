import { compareText, type Emit, groupBy, pauser, type WorkingTree } from '@codegenie/contracts';
import {
  Facts,
  type Language,
  type Languages,
  type SourceFile,
  symbolKeysOf,
} from '@codegenie/graph';
import { type Linked, openLinker } from '@codegenie/graph/link';
import type { Draft } from '../store/encode.ts';
import { Column, type Entry, type NewEntry, State } from '../store/entry.ts';
import type { Configuration, GraphIndex } from '../store/graph-index.ts';
import { dependentsOf } from './dependents.ts';
import { resolveImports } from './imports.ts';
import { type Arrival, readArrivals } from './survey.ts';
import { Workset } from './workset.ts';

interface Needs {
  readonly tree: WorkingTree;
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
  const progress = (phase: string) => (done: number, total: number) =>
    emit({ level: 'debug', event: 'graph.progress', phase, done, total });
  const arrivals = await readArrivals({ ...needs, onProgress: progress('reading') });
  const workset = new Workset(tree, languages, previous);
  const gone =
    previous?.paths.filter(
      (path, at) => !workset.hasFile(path) && previous.get(at, Column.state) !== State.prelude,
    ) ?? [];
  const came = arrivals
    .map(({ path }) => path)
    .filter((path) => previous?.positionOf(path) === undefined);
  for (const path of gone) workset.changed.set(path, undefined);
  for (const { path } of arrivals) workset.changed.set(path, undefined);

  const { configurations, preludes } = await prepareLanguages(
    needs,
    workset,
    arrivals,
    gone.length + came.length === 0,
  );
  const dependents = previous ? dependentsOf(workset, previous, [...came, ...gone]) : [];
  const paths = [...workset.changed]
    .flatMap(([path, file]) => (file ? path : []))
    .concat(dependents);
  const linked = await linkAll(paths, workset, progress('linking'), signal);

  const arrived = new Map(
    [...arrivals, ...preludes.arrived].map((arrival) => [arrival.path, arrival]),
  );
  const entries = [...preludes.paths, ...tree.files]
    .sort(compareText)
    .map((path) => entryOf(path, arrived.get(path), linked.get(path), previous));
  const problems = [
    ...(previous?.header.problems.filter(([path]) => workset.hasFile(path) && !arrived.has(path)) ??
      []),
    ...arrivals.flatMap(({ path, problem }) => (problem ? [[path, problem] as const] : [])),
  ].sort(([a], [b]) => compareText(a, b));
  return {
    draft: { header: { origin, stamp: tree.stamp(), configurations, problems }, entries, previous },
    work: {
      read: arrivals.length,
      linked: paths.length - preludes.arrived.length,
      removed: gone.length,
    },
  };
}

interface Prepared {
  readonly configurations: Record<string, Configuration>;
  readonly preludes: { readonly paths: string[]; readonly arrived: Arrival[] };
}

/** For each language that the repository has: where its imports lead, and its prelude. */
async function prepareLanguages(
  { tree, languages, previous }: Needs,
  workset: Workset,
  arrivals: readonly Arrival[],
  isSameList: boolean,
): Promise<Prepared> {
  const prepared: Prepared = { configurations: {}, preludes: { paths: [], arrived: [] } };
  const pathsByLanguage = groupBy(tree.files, (path) => languages.dialectOf(path)?.language);
  const arrivalsByLanguage = groupBy(arrivals, ({ path }) => workset.languageOf(path));
  for (const language of languages.all) {
    const paths = pathsByLanguage.get(language);
    if (!paths) continue;
    const arrived = (arrivalsByLanguage.get(language) ?? []).flatMap(({ path, facts }) =>
      facts ? [[path, new Facts(facts)] as const] : [],
    );
    prepared.configurations[language.name] = await resolveImports({
      language,
      tree,
      workset,
      arrived: new Map(arrived),
      kept: () => paths.filter((path) => !workset.changed.has(path)),
      known: isSameList ? previous?.header.configurations[language.name] : undefined,
    });
    const path = language.rules.prelude;
    if (path === undefined) continue;
    prepared.preludes.paths.push(path);
    if (previous?.positionOf(path) === undefined)
      prepared.preludes.arrived.push(await addPrelude(path, language, languages, workset));
  }
  return prepared;
}

async function addPrelude(
  path: string,
  language: Language,
  languages: Languages,
  workset: Workset,
): Promise<Arrival> {
  const { rules } = language;
  workset.changed.set(path, {
    facts: new Facts(await languages.preludeOf(language)),
    resolutions: [],
    rules,
  });
  return { path, hash: '', state: State.prelude };
}

type Linking = Pick<NewEntry, 'record' | 'counts' | 'keys'>;

async function linkAll(
  paths: readonly string[],
  workset: Workset,
  onProgress: (done: number, total: number) => void,
  signal: AbortSignal,
): Promise<Map<string, Linking>> {
  const link = openLinker(workset);
  const pause = pauser(signal);
  const linked = new Map<string, Linking>();
  for (const path of paths) {
    const { facts, rules } = workset.open(path) as SourceFile;
    linked.set(path, linkingOf(facts, link(path, rules)));
    onProgress(linked.size, paths.length);
    await pause();
  }
  return linked;
}

function linkingOf(facts: Facts, { links, tally, targets, unresolved, reads }: Linked): Linking {
  const symbolKeys = symbolKeysOf(facts);
  return {
    record: { facts: facts.bytes, links },
    counts: {
      targets: targets.length,
      symbolKeys: symbolKeys.length,
      unresolvedCalls: unresolved.length,
      symbols: facts.symbols.count - 1,
      ...tally,
    },
    keys: new Int32Array(targets.concat(symbolKeys, unresolved, reads)),
  };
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
