import { groupBy, type ProbeOutput, unique } from '@codegenie/contracts';
import {
  byProminence,
  type Ecosystem,
  ecosystems,
  findUnsupported,
  folderOf,
  isAside,
  isForeign,
  type Package,
  purlTypeSchema,
  type Source,
  unsupportedFiles,
} from '@codegenie/formats';
import * as z from 'zod';
import { sourceProbe } from '../source-probe.ts';
import { packagesIn } from '../workspaces/by-ecosystem.ts';
import { packagesOf, workspaces } from '../workspaces/index.ts';
import { addGraph, type Dependency, type Inventory } from './inventory.ts';
import { unlockedFinder } from './unlocked.ts';

const schema = z.object({
  /** Each version of each outside package, counted once. */
  total: z.int(),
  /** Each file that lists dependencies: a lockfile, or a manifest for those that no lockfile has. */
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
  declaredInputs: unique([
    ...formats.flatMap(({ files, alsoReads = [] }) => [...files, ...alsoReads]),
    ...unsupportedFiles,
  ]),
  schema,
  async read(source, context) {
    const inventory: Inventory = { packages: [], importers: [] };
    for (const ecosystem of ecosystems) {
      await addEcosystem(inventory, ecosystem, source, packagesIn(ecosystem, packagesOf(context)));
    }
    for (const { name, source: manifest } of findUnsupported(source)) {
      source.warn(manifest, `the packages of ${name} are not read`);
    }
    return { schemaSlice: factsOf(inventory), rawArtifacts: { inventory } };
  },
});

export function inventoryOf(output: ProbeOutput<DependencyFacts>): Inventory {
  return output.rawArtifacts.inventory as Inventory;
}

async function addEcosystem(
  inventory: Inventory,
  ecosystem: Ecosystem,
  source: Source,
  packages: readonly Package[],
): Promise<void> {
  const { purlType } = ecosystem;
  const folders = new Set(packages.map((pkg) => pkg.path));
  const isOwn = (path: string): boolean => !isForeign(path) || folders.has(folderOf(path));
  for (const format of ecosystem.lockfiles) {
    for (const lockfile of byProminence(source.matching(format.files).filter(isOwn))) {
      const graph = await source.guard(lockfile, () => format.read(source, lockfile, packages));
      if (graph) addGraph(inventory, graph, { ecosystem: purlType, lockfile });
    }
  }
  const unlockedOf = unlockedFinder(inventory, ecosystem);
  for (const pkg of packages) {
    const origin = { ecosystem: purlType, lockfile: null, manifest: pkg.manifest };
    addGraph(inventory, unlockedOf(pkg), origin);
  }
}

function factsOf({ packages, importers }: Inventory): DependencyFacts {
  const askedFor = new Set(importers.flatMap(({ needs }) => needs.map((at) => packages[at])));
  const bySource = byProminence(
    [...groupBy(packages, sourceOf)].map(([source, listed]) => ({ source, listed })),
  );
  return {
    total: new Set(packages.map((each) => `${each.ecosystem} ${labelOf(each)}`)).size,
    sources: bySource.map(({ source, listed }) => ({
      source,
      ecosystem: listed[0].ecosystem,
      packages: listed.length,
      direct: listed.filter(({ direct }) => direct).length,
      dev: listed.filter(({ dev }) => dev).length,
      unpinned: listed.filter(({ version }) => !version).length || undefined,
    })),
    direct: bySource
      .filter(({ source }) => !isAside(source))
      .map(({ source, listed }) => ({
        source,
        packages: listed.filter((each) => askedFor.has(each)).map(labelOf),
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
