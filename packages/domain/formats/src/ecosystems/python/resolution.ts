import { groupBy, unique, uniqueBy } from '@codegenie/contracts';
import type { Importer, LockedPackage, LockGraph } from '../lock-graph.ts';
import { isDevName } from './requirement.ts';

export interface Edge {
  readonly id: string;
  readonly extras: readonly string[];
}

/** One entry of a uv or Poetry lockfile. */
export interface Distribution {
  readonly id: string;
  readonly name: string;
  readonly version: string | undefined;
  /** Set if it is one of the repository's own. */
  readonly manifest?: string | undefined;
  readonly dev?: boolean | undefined;
  readonly requires: readonly Edge[];
  readonly extras: ReadonlyMap<string, readonly Edge[]>;
  /** What its dependency groups ask for. */
  readonly devRequires?: readonly Edge[];
}

/**
 * Each extra that something asks for is a package of its own, with its owner's name and version. So
 * what an extra pulls in is reached only through the edges that ask for that extra.
 */
export function toLockGraph(distributions: readonly Distribution[]): LockGraph {
  const external = distributions.filter(({ manifest }) => manifest === undefined);
  const known = new Set(
    external.flatMap(({ id, extras }) => idsOf({ id, extras: [...extras.keys()] })),
  );
  const targetsOf = (edges: readonly Edge[]): string[] =>
    unique(edges.flatMap(idsOf)).filter((id) => known.has(id));
  const asked = new Set(
    distributions.flatMap(({ requires, extras, devRequires = [] }) =>
      [requires, devRequires, ...extras.values()].flatMap(targetsOf),
    ),
  );
  return {
    importers: distributions.flatMap((one) => toImporter(one, targetsOf) ?? []),
    packages: external.flatMap(({ id, name, version, dev, requires, extras }): LockedPackage[] => [
      { id, name, version, dev, dependsOn: targetsOf(requires) },
      ...[...extras]
        .map(([extra, edges]) => ({
          id: `${id}[${extra}]`,
          name,
          version,
          dev,
          dependsOn: targetsOf(edges),
        }))
        .filter((variant) => asked.has(variant.id)),
    ]),
  };
}

function idsOf({ id, extras }: Edge): string[] {
  return [id, ...extras.map((extra) => `${id}[${extra}]`)];
}

function toImporter(
  { manifest, requires, extras, devRequires = [] }: Distribution,
  targetsOf: (edges: readonly Edge[]) => string[],
): Importer | undefined {
  if (manifest === undefined) return undefined;
  const inExtras = (dev: boolean): Edge[] =>
    [...extras].flatMap(([extra, edges]) => (isDevName(extra) === dev ? edges : []));
  const dependencies = [
    ...targetsOf([...requires, ...inExtras(false)]).map((id) => ({ id, dev: false })),
    ...targetsOf([...devRequires, ...inExtras(true)]).map((id) => ({ id, dev: true })),
  ];
  return { manifest, dependencies: uniqueBy(dependencies, ({ id }) => id) };
}

/** A judgment: a lockfile holds a few versions of a package at most, one for each platform. */
const MAX_VERSIONS = 20;

/** Finds the edges for a requirement that gives only a name: one to each version that is locked. */
export function edgesByName(
  entries: readonly Pick<Distribution, 'id' | 'name'>[],
): (name: string, extras: readonly string[]) => Edge[] {
  const byName = groupBy(entries, ({ name }) => name);
  return (name, extras) =>
    (byName.get(name) ?? []).slice(0, MAX_VERSIONS).map(({ id }) => ({ id, extras }));
}

/** The project that a lockfile is for, where the lockfile has no entry for it. */
export function projectRoot(
  manifest: string,
  requires: readonly Edge[],
  devRequires: readonly Edge[],
): Distribution {
  return {
    id: '',
    name: '',
    version: undefined,
    manifest,
    requires,
    devRequires,
    extras: new Map(),
  };
}
