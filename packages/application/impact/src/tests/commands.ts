import { counted, groupBy, memoized, type RepoSnapshot, uniqueBy } from '@codegenie/contracts';
import { assignmentOf, commandLine } from '@codegenie/formats/command';
import { pathsBelow } from '@codegenie/formats/paths';
import { openSource } from '@codegenie/formats/source';
import type { Graph } from '@codegenie/graph';
import { type Family, familyOf } from './families.ts';
import { type Case, operandOf, type Suite, type Words } from './suite.ts';

/** A file of tests that a change can fail. */
export interface AffectedTest {
  readonly path: string;
  /** The ids of its `test` nodes that are reached, nearest first. Empty if it is reached as a whole. */
  readonly cases: readonly string[];
  readonly possible?: boolean;
}

export interface RecommendedCommand {
  /** For a POSIX shell at the repository's root. */
  readonly command: string;
  /** `quick` runs only the closest cases. The `tests` commands together run every affected file. */
  readonly kind: 'quick' | 'tests';
  readonly runner: string;
  readonly reason: string;
  /** How many of the affected files it runs. */
  readonly files: number;
}

export interface Commands {
  readonly commands: RecommendedCommand[];
  /** The affected files for which no runner is known. */
  readonly unrunnable: string[];
}

/** A judgment: skipping less than a tenth of the files is not worth naming the rest. */
const NEARLY_ALL = 0.9;

/** On Windows a package's programs start through cmd.exe, which takes 8,191 characters. */
const MAX_LINE = 8000;

/** A judgment: enough for the cases of one function, and still a line that can be read. */
const QUICK_CASES = 5;

/** `tests` come nearest first, and `all` are all the files of tests, sorted. */
export async function commandsFor(
  tests: readonly AffectedTest[],
  all: readonly string[],
  { graph, tree }: { graph: Graph; tree: RepoSnapshot },
): Promise<Commands> {
  const source = openSource(tree);
  const finderOf = memoized((family: Family) => family.load({ source, graph }));
  const placed = [];
  for (const test of tests) {
    const family = familyOf(test.path);
    placed.push({ ...test, suite: family && (await (await finderOf(family))(test.path)) });
  }

  const commands = [...groupBy(placed, ({ suite }) => suite)].flatMap(([suite, own]) => {
    const paths = own.map(({ path }) => path);
    return suite ? commandsOfSuite(suite, paths, all) : [];
  });
  // A test that may not be reached at all is no stand-in for those that surely are.
  const closest = placed.find(
    ({ suite, possible }) => suite?.some && (!possible || tests[0]?.possible),
  );
  const quick = closest?.suite && (await quickCommand(closest.suite, closest, graph));
  const isNew = quick && !commands.some(({ command }) => command === quick.command);
  return {
    commands: [...(isNew ? [quick] : []), ...commands],
    unrunnable: placed.flatMap(({ path, suite }) => (suite ? [] : path)),
  };
}

function commandsOfSuite(
  suite: Suite,
  paths: readonly string[],
  all: readonly string[],
): RecommendedCommand[] {
  const { runner, folder, whole, some } = suite;
  const command = (words: Words, { length }: readonly string[], why = ''): RecommendedCommand => ({
    command: lineOf(suite, words),
    kind: 'tests',
    runner,
    reason: why || counted(length, 'affected test file'),
    files: length,
  });
  const everything = (why: string): RecommendedCommand[] =>
    whole ? [command(whole, paths, `The whole suite, since ${why}`)] : [];
  if (!some) return everything(`its ${counted(paths.length, 'affected file')} cannot be run apart`);

  // Those of other suites below the folder count too, which errs towards naming the files.
  const family = familyOf(paths[0] as string);
  const total = pathsBelow(folder, all).filter((path) => familyOf(path) === family).length;
  if (whole && paths.length >= total * NEARLY_ALL)
    return everything(`the change affects ${shareOf(paths.length, total)}`);
  if (whole && lineOf(suite, some(paths)).length > MAX_LINE)
    return everything(`${paths.length} affected files are too many for one line`);
  return [...groupBy(paths, (path) => suite.runsAlone?.(path) && path).values()]
    .flatMap((own) => fitting(own, (part) => lineOf(suite, some(part)).length <= MAX_LINE))
    .map((part) => command(some(part), part));
}

function shareOf(count: number, total: number): string {
  if (count < total) return `${count} of its ${total} files`;
  return count === 1 ? 'its only file' : `all ${count} of its files`;
}

/** Halves a list until each part fits. */
function fitting(
  paths: readonly string[],
  fits: (part: readonly string[]) => boolean,
): (readonly string[])[] {
  if (paths.length === 1 || fits(paths)) return [paths];
  const half = Math.ceil(paths.length / 2);
  return [...fitting(paths.slice(0, half), fits), ...fitting(paths.slice(half), fits)];
}

async function quickCommand(
  suite: Suite,
  { path, cases }: AffectedTest,
  graph: Graph,
): Promise<RecommendedCommand | undefined> {
  const closest = uniqueBy(
    cases.slice(0, QUICK_CASES).flatMap((id) => caseOf(id, graph) ?? []),
    (each) => JSON.stringify(each),
  );
  const named = closest.length > 0 ? await suite.cases?.(path, closest) : undefined;
  const words = named ?? suite.some?.([path]);
  const what = named ? counted(closest.length, 'closest case') : 'closest file';
  return (
    words && {
      command: lineOf(suite, words),
      kind: 'quick',
      runner: suite.runner,
      reason: `A quick check: the ${what.replace(/^1 /, '')}`,
      files: 1,
    }
  );
}

/** A test within another runs only if that one does. */
function caseOf(id: string, graph: Graph): Case | undefined {
  const names: string[] = [];
  let depth = 0;
  for (let at: string | undefined = id; at !== undefined; at = graph.parentOf(at)) {
    const node = graph.node(at);
    if (node?.line === undefined) break;
    names.unshift(node.name);
    depth = node.kind === 'test' ? 0 : depth + 1;
  }
  const name = names[depth];
  return name === undefined ? undefined : { name, within: names.slice(0, depth) };
}

function lineOf({ folder, variables = [] }: Suite, words: Words): string {
  const line = [...variables.map(assignmentOf), commandLine(...words)].join(' ');
  return folder === '.' ? line : `(cd ${commandLine(operandOf('.', folder))} && ${line})`;
}
