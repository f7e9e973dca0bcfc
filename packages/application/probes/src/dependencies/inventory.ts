import { closureOf, compareText, groupBy, unique } from '@codegenie/contracts';
import { type LockGraph, type PurlType, purlTypeSchema } from '@codegenie/formats';
import * as z from 'zod';

export const dependencySchema = z.object({
  ecosystem: purlTypeSchema,
  name: z.string(),
  version: z.string().nullable().describe('Null if nothing pins it.'),
  range: z.string().optional().describe('What is asked for, if nothing pins it.'),
  lockfile: z.string().nullable().describe('Null if only a manifest names it.'),
  manifest: z.string().optional().describe('The manifest that names it, if no lockfile does.'),
  direct: z.boolean(),
  dev: z.boolean().describe('True if only development needs it.'),
});

export type Dependency = z.infer<typeof dependencySchema>;

/** All outside packages and who needs each. Numbers are positions in `packages`. */
export interface Inventory {
  readonly packages: (Dependency & { readonly dependsOn: readonly number[] })[];
  readonly importers: {
    readonly manifest: string;
    readonly needs: readonly number[];
    readonly devNeeds: readonly number[];
  }[];
}

export interface Origin extends Pick<Dependency, 'lockfile' | 'manifest'> {
  readonly ecosystem: PurlType;
}

/** Adds a graph's packages, one for each name and version, and works out `direct` and `dev`. */
export function addGraph(inventory: Inventory, graph: LockGraph, origin: Origin): void {
  const asked = graph.importers.flatMap((importer) => importer.dependencies);
  const direct = new Set(asked.map(({ id }) => id));
  const needed = reachable(graph, direct);
  const neededToRun = reachable(graph, [
    ...asked.filter(({ dev }) => !dev).map(({ id }) => id),
    ...graph.packages.filter(({ id, dev }) => !needed.has(id) && !dev).map(({ id }) => id),
  ]);

  const groups = [...groupBy(graph.packages, (p) => `${p.name} ${p.version ?? p.range}`).values()];
  groups.sort(([a], [b]) => compareText(a.name, b.name) || compareVersions(a.version, b.version));
  const first = inventory.packages.length;
  const positions = new Map(groups.flatMap((same, at) => same.map(({ id }) => [id, first + at])));
  const positionsOf = (ids: readonly string[]): number[] =>
    unique(ids.flatMap((id) => positions.get(id) ?? []));

  for (const same of groups) {
    const [{ name, version, range }] = same;
    inventory.packages.push({
      ecosystem: origin.ecosystem,
      name,
      version: version ?? null,
      range: version ? undefined : range,
      lockfile: origin.lockfile,
      manifest: origin.manifest,
      direct: same.some(({ id }) => direct.has(id)),
      dev: !same.some(({ id }) => neededToRun.has(id)),
      dependsOn: positionsOf(same.flatMap((each) => each.dependsOn)),
    });
  }
  for (const { manifest, dependencies } of graph.importers) {
    const where = (isDev: boolean): number[] =>
      positionsOf(dependencies.filter(({ dev }) => dev === isDev).map(({ id }) => id));
    inventory.importers.push({ manifest, needs: where(false), devNeeds: where(true) });
  }
}

function reachable(graph: LockGraph, from: Iterable<string>): Set<string> {
  const edges = groupBy(graph.packages, ({ id }) => id);
  return closureOf(from, (id) => edges.get(id)?.flatMap(({ dependsOn }) => dependsOn) ?? []);
}

/** Puts `9.0.0` before `10.0.0`. */
function compareVersions(a = '', b = ''): number {
  const padded = (version: string): string => version.replace(/\d+/g, (n) => n.padStart(16, '0'));
  return compareText(padded(a), padded(b));
}
