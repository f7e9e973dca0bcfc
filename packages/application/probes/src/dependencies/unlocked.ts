import { groupBy } from '@codegenie/contracts';
import type { Dependency, Ecosystem, LockGraph, Package } from '@codegenie/formats';
import type { Inventory } from './inventory.ts';

/**
 * Lockfiles rightly leave out peers, which a package's user provides, and Python's build backends.
 */
const NEVER_LOCKED: readonly Dependency['scope'][] = ['peer', 'build'];

/**
 * Finds what a package asks for and no lockfile holds: there is none, or it is broken or partial.
 */
export function unlockedFinder(
  { packages, importers }: Inventory,
  ecosystem: Ecosystem,
): (pkg: Package) => LockGraph {
  const lockfiles = new Set(packages.map(({ lockfile }) => lockfile));
  const byManifest = groupBy(importers, ({ manifest }) => manifest);

  return ({ manifest, dependencies }) => {
    const own = byManifest.get(manifest);
    const positions = own?.flatMap(({ needs, devNeeds }) => [...needs, ...devNeeds]);
    const lockedNames = new Set(positions?.map((position) => packages[position]?.name));
    const isCovered = ({ name, scope, source = '' }: Dependency): boolean =>
      lockedNames.has(name) || lockfiles.has(source) || (!!own && NEVER_LOCKED.includes(scope));

    const unlocked = dependencies
      .filter((dependency) => !dependency.local && !isCovered(dependency))
      .map(({ name, range, scope }) => ({
        id: `${name} ${range}`,
        name,
        version: range && ecosystem.pinnedBy?.(range),
        range,
        dev: scope === 'dev',
        dependsOn: [],
      }));
    const asking = unlocked.length > 0 ? [{ manifest, dependencies: unlocked }] : [];
    return { importers: asking, packages: unlocked };
  };
}
