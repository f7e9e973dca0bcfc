import { groupBy, type ProbeOutput, unique } from '@codegenie/contracts';
import {
  ecosystems,
  folderOf,
  isForeign,
  type LockGraph,
  type Package,
  type PurlType,
  purlTypeSchema,
  type Source,
} from '@codegenie/formats';
import * as z from 'zod';
import { isAside, mostCentralFirst } from '../centrality.ts';
import { sourceProbe } from '../source-probe.ts';
import { packagesIn } from '../workspaces/by-ecosystem.ts';
import { packagesOf, workspaces } from '../workspaces/index.ts';
import { addGraph, type Dependency, declaredGraph, type Inventory } from './inventory.ts';

const schema = z.object({
  /** Each file that lists dependencies: a lockfile, or a manifest that no lockfile covers. */
  sources: z.array(
    z.object({
      source: z.string(),
      ecosystem: purlTypeSchema,
      packages: z.int(),
      direct: z.int(),
      dev: z.int(),
      unpinned: z.int().optional(),
    }),
  ),
  /** The direct dependencies that are needed to run, as `name@version`. */
  direct: z.array(z.object({ source: z.string(), packages: z.array(z.string()) })),
});

export type DependencyFacts = z.infer<typeof schema>;

const formats = ecosystems.flatMap((ecosystem) => ecosystem.lockfiles);

export const dependencies = sourceProbe<DependencyFacts>({
  name: 'dependencies',
  version: '1',
  layer: 'structure',
  tasks: ['dependencies', 'build'],
  requires: [workspaces.name],
  declaredInputs: unique(formats.flatMap(({ files, alsoReads = [] }) => [...files, ...alsoReads])),
  schema,
  async read(source, context) {
    const packages = packagesOf(context);
    const inventory: Inventory = { packages: [], importers: [] };
    for await (const { graph, ...origin } of readLockfiles(source, packages)) {
      addGraph(inventory, graph, origin);
    }
    const covered = new Set(inventory.importers.map(({ manifest }) => manifest));
    for (const pkg of packages.filter(({ manifest }) => !covered.has(manifest))) {
      const { ecosystem, manifest } = pkg;
      addGraph(inventory, declaredGraph(pkg), { ecosystem, lockfile: null, manifest });
    }
    return { schemaSlice: factsOf(inventory), rawArtifacts: { inventory } };
  },
});

export function inventoryOf(output: ProbeOutput<DependencyFacts>): Inventory {
  return output.rawArtifacts.inventory as Inventory;
}

async function* readLockfiles(
  source: Source,
  all: readonly Package[],
): AsyncGenerator<{ ecosystem: PurlType; lockfile: string; graph: LockGraph }> {
  for (const ecosystem of ecosystems) {
    const packages = packagesIn(ecosystem, all);
    const folders = new Set(packages.map((pkg) => pkg.path));
    const isOwn = (path: string): boolean => !isForeign(path) || folders.has(folderOf(path));
    for (const format of ecosystem.lockfiles) {
      for (const lockfile of source.matching(format.files).filter(isOwn).sort(mostCentralFirst)) {
        const graph = await format.read(source, lockfile, packages);
        if (graph) yield { ecosystem: ecosystem.purlType, lockfile, graph };
      }
    }
  }
}

function factsOf({ packages }: Inventory): DependencyFacts {
  const bySource = [...groupBy(packages, sourceOf)].sort(([a], [b]) => mostCentralFirst(a, b));
  return {
    sources: bySource.map(([source, listed]) => ({
      source,
      ecosystem: listed[0].ecosystem,
      packages: listed.length,
      direct: listed.filter(({ direct }) => direct).length,
      dev: listed.filter(({ dev }) => dev).length,
      unpinned: listed.filter(({ version }) => !version).length || undefined,
    })),
    direct: bySource
      .filter(([source]) => !isAside(source))
      .map(([source, listed]) => ({
        source,
        packages: listed.filter(({ direct, dev }) => direct && !dev).map(labelOf),
      }))
      .filter((each) => each.packages.length > 0),
  };
}

function sourceOf({ lockfile, manifest }: Dependency): string {
  return lockfile ?? manifest ?? '';
}

export function labelOf({ name, version, range }: Dependency): string {
  return [name, version ?? range].filter(Boolean).join('@');
}
