import { entries } from '@codegenie/formats/javascript';
import { bestMatch, withStar } from './patterns.ts';

/* https://nodejs.org/api/packages.html#conditional-exports */

/** Such as `source` and `@scope/source`, by which a package points its own tools at its source. */
const SOURCE_CONDITION = /(?:^|[/:_-])(?:source|src)$/;

/**
 * The targets that an `exports` or `imports` map offers for a key, the best first. There may be
 * several because the compiler goes on to the next when a file is absent. Those under other
 * conditions count only if nothing else is offered, as by a package that is only for browsers.
 */
export function targetsFor(
  map: ReadonlyMap<string, unknown>,
  key: string,
  conditions: ReadonlySet<string>,
): string[] {
  const match = bestMatch(map, key, 'longer');
  if (!match) return [];
  const active = leavesOf(match.value, (name) => conditions.has(name));
  const leaves = active.length > 0 ? active : leavesOf(match.value, () => true);
  const blocked = leaves.indexOf(null);
  return leaves
    .slice(0, blocked === -1 ? undefined : blocked)
    .map((target) => withStar(target ?? '', match.star));
}

/** `null` withholds the subpath. */
function leavesOf(target: unknown, isActive: (condition: string) => boolean): (string | null)[] {
  if (target === null || typeof target === 'string') return [target];
  if (Array.isArray(target)) return target.flatMap((one) => leavesOf(one, isActive));
  const branches = entries(target);
  return [
    ...branches.filter(([name]) => SOURCE_CONDITION.test(name)),
    ...branches.filter(([name]) => isActive(name) && !SOURCE_CONDITION.test(name)),
  ].flatMap(([, next]) => leavesOf(next, isActive));
}
