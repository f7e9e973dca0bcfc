import { compareText, groupBy, memoized } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import { cheapestWay } from '../algorithms/cheapest-way.ts';
import { stronglyConnected } from '../algorithms/components.ts';
import type { Cycle, Link } from '../algorithms/cycles.ts';
import { runsOnImport } from '../link/program.ts';
import type { Comparable } from './comparable.ts';
import type { MatchedSides } from './matching.ts';

/** Its loop starts with a new import. */
export interface NewCycle extends Cycle {
  /** How many of its members were in one cycle before. */
  readonly formerSize: number;
}

/**
 * The cycles of imports that are new, or have grown. Recursion is no cycle, and nor are files that
 * import each other where importing runs nothing.
 */
export function newCycles({ before, after, paths, matching, rulesOf }: MatchedSides): NewCycle[] {
  const counts = (path: string): boolean => runsOnImport(rulesOf(path)) && !isTestCode(path);
  const linksIn = (side: Comparable) =>
    memoized((path: string): Link[] =>
      counts(path)
        ? side.loadsOf(path).map(({ to, line }) => ({ from: path, to, path, line }))
        : [],
    );
  const [old, now] = [linksIn(before), linksIn(after)];
  const had = new Set(
    paths.flatMap(old).map(({ from, to }) => `${matching.idNow(from)}\0${matching.idNow(to)}`),
  );
  const added = paths.flatMap(now).filter(({ from, to }) => !had.has(`${from}\0${to}`));
  const groups = groupsOf(
    added.map(({ from }) => from),
    now,
  );
  const closing = added.filter(({ from, to }) => groups.get(from) === groups.get(to));
  if (closing.length === 0) return [];

  const members = closing.flatMap(({ from }) => groups.get(from) ?? []);
  const former = new Map(
    [...groupsOf([...paths, ...members], old)].map(([path, group]) => [
      matching.idNow(path),
      group,
    ]),
  );
  const joining = closing.filter(
    ({ from, to }) => former.get(from) === undefined || former.get(from) !== former.get(to),
  );
  return [...groupBy(joining, ({ from }) => groups.get(from) as string[])].map(([group, links]) => {
    const inside = (path: string): Link[] => now(path).filter(({ to }) => groups.get(to) === group);
    const [first] = links;
    const loop = cheapestWay({
      first: [first],
      next: ({ to }) => inside(to),
      keyOf: ({ to }) => to,
      isLast: ({ to }) => to === first.from,
    });
    const parts = groupBy(group, (path) => former.get(path) ?? path).values();
    const largest = Math.max(...Array.from(parts, ({ length }) => length));
    return {
      size: group.length,
      formerSize: largest > 1 ? largest : 0,
      members: group.toSorted(compareText),
      loop: loop ?? [],
    };
  });
}

/** For each file that these lead to, all that are in a cycle with it. */
function groupsOf(
  starts: readonly string[],
  linksFrom: (path: string) => readonly Link[],
): Map<string, string[]> {
  const groups = stronglyConnected(starts, (path) => linksFrom(path).map(({ to }) => to));
  return new Map(groups.flatMap((group) => group.map((path) => [path, group] as const)));
}
