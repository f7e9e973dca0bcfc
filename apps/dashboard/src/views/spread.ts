import type { ResultOf } from '@codegenie/sdk';
import { groupBy, uniqueBy } from '@codegenie/sdk/text';

type Report = ResultOf<'impact'>;

export interface Reached {
  readonly path: string;
  readonly role: 'changed' | 'affected' | 'test';
  readonly possible: boolean;
  /** From the file that it is reached through back to the start. */
  readonly way: readonly string[];
  /** How many files it is from the change. Infinite where the graph cannot see the way. */
  readonly steps: number;
}

type File = Omit<Reached, 'way' | 'steps'> & { readonly ids: readonly string[] };

/** Each file of a report, by the shortest way to it that the report's reasons show. */
export function spreadOf(report: Report): Reached[] {
  const files = filesOf(report);
  const chains = chainsOf(files, report);
  const onward = groupBy(
    chains.flatMap((chain) =>
      chain.slice(1).map((from, at) => ({ from, to: chain[at] as string })),
    ),
    ({ from }) => from,
  );
  const found = new Map<string, Pick<Reached, 'way' | 'steps'>>(
    report.changedFiles.map((path) => [path, { way: [], steps: 0 }]),
  );
  // A sure chain that ends short of the change ends at a file which it breaks.
  const breakerOf = breakerFinder(report);
  for (const end of chains.flatMap((chain, at) => (files[at]?.possible ? [] : chain.slice(-1))))
    if (!found.has(end)) found.set(end, { way: breakerOf(end), steps: 1 });
  for (const [from, { way, steps }] of found) {
    for (const { to } of onward.get(from) ?? [])
      if (!found.has(to)) found.set(to, { way: [from, ...way], steps: steps + 1 });
  }
  return files.map(({ ids: _, ...file }) => ({
    ...file,
    ...(found.get(file.path) ?? { way: [], steps: Infinity }),
  }));
}

/** A broken file's reason names what it needs. Gives the changed file that had this, if just one did. */
function breakerFinder(report: Report): (path: string) => string[] {
  const { changedFiles, changes, changedSymbols, impactedFiles, impactedTests } = report;
  if (changedFiles.length === 1) return () => changedFiles;
  const lastName = (id: string): string => id.split(/::|[./]/).at(-1) ?? '';
  const stemOf = (path: string): string => lastName(path.replace(/\.[^./]*$/, ''));
  const hasLost = ({ status }: { status: string }): boolean => /^(?:deleted|renamed)$/.test(status);
  const losers = groupBy(
    [
      ...changedSymbols
        .filter(hasLost)
        .map(({ id, from = id, path }) => ({ path, name: lastName(from) })),
      ...changes.filter(hasLost).map(({ path, from = path }) => ({ path, name: stemOf(from) })),
    ],
    ({ name }) => name,
  );
  const needs = new Map(
    [...impactedFiles, ...impactedTests].map(({ path, reasons }) => [path, reasons.at(-1)?.needs]),
  );
  return (path) => {
    const needed = needs.get(path) ?? '';
    const had = losers.get(lastName(needed)) ?? losers.get(stemOf(needed)) ?? [];
    const paths = new Set(had.map((each) => each.path));
    return paths.size === 1 ? [...paths] : [];
  };
}

function filesOf({ changedFiles, impactedFiles, impactedTests }: Report): File[] {
  const reached = (role: File['role'], all: Report['impactedFiles'] | Report['impactedTests']) =>
    all.map(({ path, possible, reasons }) => ({
      path,
      role,
      possible,
      ids: reasons.map(({ id }) => id),
    }));
  return uniqueBy<File>(
    [
      ...changedFiles.map((path) => ({ path, role: 'changed' as const, possible: false, ids: [] })),
      ...reached('affected', impactedFiles),
      ...reached('test', impactedTests),
    ],
    ({ path }) => path,
  );
}

/** For each file, itself and the files of its reasons. A renamed one goes by its new path. */
function chainsOf(files: readonly File[], { changes }: Report): string[][] {
  const known = new Map([
    ...changes.flatMap(({ from, path }) => (from ? [[from, path] as const] : [])),
    ...files.map(({ path }) => [path, path] as const),
  ]);
  // A path may itself have the sign that ends one in an id.
  const pathOf = (id: string): string | [] =>
    known.get(id) ?? (id.includes('::') ? pathOf(id.slice(0, id.lastIndexOf('::'))) : []);
  return files.map(({ path, ids }) => [path, ...ids.flatMap(pathOf)]);
}
