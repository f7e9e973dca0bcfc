import { groupBy, isDefined, memoized } from '@codegenie/contracts';
import {
  type CargoDependency,
  discoverPrograms,
  libOf,
  type Member,
  PROGRAM_KINDS,
  programsOf,
  readMembers,
  type Target,
} from '@codegenie/formats/cargo';
import { childOf, folderOf, isInside } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';

export interface Package {
  readonly folder: string;
  readonly version: string | undefined;
  readonly lib: Target | undefined;
  readonly buildScript: string | undefined;
  /** The first file of each of its crates. */
  readonly roots: ReadonlySet<string>;
  readonly dependencies: readonly CargoDependency[];
  /** Its workspace's `[patch]`: folders by the name of a package. */
  readonly patches: ReadonlyMap<string, string | undefined>;
}

export interface Packages {
  /** The one whose Cargo.toml is in this folder. */
  at(folder: string): Package | undefined;
  /** The one that a file belongs to. */
  of(path: string): Package | undefined;
}

export async function readPackages(source: Source): Promise<Packages> {
  const members = await readMembers(source, source.named('Cargo.toml'));
  const discovered = discoverPrograms(source);
  const all = members.flatMap((member) => toPackage(source, member, discovered) ?? []);
  const byFolder = new Map(all.map((one) => [one.folder, one]));
  // A target's `path` may lead out of its package's folder.
  const strays = groupBy(
    all.flatMap((owner) =>
      [...owner.roots]
        .filter((root) => !isInside(owner.folder, root))
        .map((root) => ({ owner, root })),
    ),
    ({ root }) => folderOf(root),
  );
  const around = memoized((folder: string): Package | undefined => {
    if (source.has(childOf(folder, 'Cargo.toml'))) return byFolder.get(folder);
    const above = folder === '.' ? undefined : around(folderOf(folder));
    return above ?? onlyOwner(strays.get(folder));
  });
  return {
    at: (folder) => byFolder.get(folder),
    of(path) {
      const folder = folderOf(path);
      const nearest = around(folder);
      if (nearest?.roots.has(path)) return nearest;
      return onlyOwner(strays.get(folder)?.filter(({ root }) => root === path)) ?? nearest;
    },
  };
}

function onlyOwner(strays: readonly { readonly owner: Package }[] = []): Package | undefined {
  const owner = strays[0]?.owner;
  return strays.every((stray) => stray.owner === owner) ? owner : undefined;
}

function toPackage(
  source: Source,
  { manifest, root = manifest }: Member,
  discovered: ReturnType<typeof discoverPrograms>,
): Package | undefined {
  const { path, crate } = manifest;
  if (!crate) return undefined;
  const folder = folderOf(path);
  const { buildScript, dependencies, fields } = crate;
  const lib = libOf(source, path, crate);
  const programs = PROGRAM_KINDS.flatMap((kind) =>
    programsOf(source, path, crate, kind, discovered.get(folder) ?? []),
  );
  const roots = [lib?.file, buildScript, ...programs.map(({ file }) => file)];
  return {
    folder,
    version: fields.get('version'),
    lib,
    buildScript,
    roots: new Set(roots.filter(isDefined)),
    dependencies,
    patches: root.patches,
  };
}
