import type { Ecosystem, LockGraph, Package } from '@codegenie/formats';
import type { Inventory } from './inventory.ts';

/** What a package asks for and no lockfile holds: there is none, or it is broken, partial or stale. */
export function unlockedGraph(
  { manifest, dependencies }: Package,
  { packages, importers }: Inventory,
  ecosystem: Ecosystem,
): LockGraph {
  const own = importers.filter((importer) => importer.manifest === manifest);
  const positions = own.flatMap(({ needs, devNeeds }) => [...needs, ...devNeeds]);
  const locked = new Set(positions.map((position) => packages[position]?.name));
  const unlocked = dependencies
    // A lockfile rightly leaves out a peer, which the package's user provides.
    .filter(
      ({ name, local, scope }) =>
        !local && !locked.has(name) && !(scope === 'peer' && own.length > 0),
    )
    .map(({ name, range, scope }) => ({
      id: `${name} ${range}`,
      name,
      version: range && ecosystem.pinnedBy?.(range),
      range,
      dev: scope === 'dev',
      dependsOn: [],
    }));
  return {
    importers: unlocked.length > 0 ? [{ manifest, dependencies: unlocked }] : [],
    packages: unlocked,
  };
}
