import { groupBy, uniqueBy } from '@codegenie/contracts';
import { folderOf, isInside, relativePath, resolvePath } from '../../../paths.ts';
import type { Source } from '../../../source.ts';
import { text } from '../../../syntax/fields.ts';
import type { LockfileFormat } from '../../ecosystem.ts';
import type { Importer, LockedPackage, LockGraph } from '../../lock-graph.ts';
import type { Dependency, Package } from '../../package.ts';

/** The file being read, and what is known of the repository around it. */
export interface Lockfile {
  readonly source: Source;
  readonly path: string;
  /** The repository's packages in the lockfile's folder and below, by their path from there. */
  readonly ownPackages: ReadonlyMap<string, Package>;
}

/** A folder of source that the lockfile installs for: its root, a member, or a path dependency. */
export interface LockedFolder {
  /** From the lockfile's folder. */
  readonly folder: string;
  readonly dependencies: readonly { readonly id: string | undefined; readonly dev: boolean }[];
}

export interface LockContents {
  readonly folders: readonly LockedFolder[];
  readonly packages: readonly LockedPackage[];
}

type LockParser = (content: string, lockfile: Lockfile) => Promise<LockContents>;

export function lockfileFormat(names: readonly string[], parse: LockParser): LockfileFormat {
  return {
    files: names.map((name) => `**/${name}`),
    alsoReads: ['**/package.json'],
    read: (source, path, packages) =>
      source.read(path, async (content) => {
        const lockfile = { source, path, ownPackages: packagesBelow(folderOf(path), packages) };
        return graphOf(await parse(content, lockfile), lockfile);
      }),
  };
}

/** Newer versions have mostly added fields, so what can be read of one is still reported. */
export function warnIfNewer({ source, path }: Lockfile, version: unknown, newest: number): void {
  const major = Number.parseInt(text(version) ?? '', 10);
  if (major > newest) {
    source.warn(path, `lockfile version ${major} is newer than ${newest}, so facts may be missing`);
  }
}

/** Each name once. A peer that is also a dev dependency is installed only for development. */
export function devByName(
  dependencies: readonly Pick<Dependency, 'name' | 'alias' | 'scope'>[],
): Map<string, boolean> {
  const byName = groupBy(dependencies, ({ name, alias }) => alias ?? name);
  return new Map(
    [...byName].map(([name, declarations]) => {
      const scopes = declarations.map(({ scope }) => scope).filter((scope) => scope !== 'peer');
      return [name, scopes.length > 0 && scopes.every((scope) => scope === 'dev')];
    }),
  );
}

/** Where a lockfile records a git or archive address in place of a version, that is the range. */
export function versionOrRange(
  locked: string | undefined,
): Pick<LockedPackage, 'version' | 'range'> {
  return !locked || /^\d+\.\d+\.\d/.test(locked)
    ? { version: locked || undefined }
    : { version: undefined, range: locked };
}

function packagesBelow(folder: string, packages: readonly Package[]): Map<string, Package> {
  const below = packages.filter(({ path }) => isInside(folder, path));
  return new Map(below.map((pkg) => [relativePath(folder, pkg.path), pkg]));
}

function graphOf({ folders, packages }: LockContents, lockfile: Lockfile): LockGraph | undefined {
  if (packages.length === 0) return undefined;
  const ids = new Set(packages.map(({ id }) => id));
  const importers = uniqueBy(folders, ({ folder }) => resolvePath('.', folder)).map(
    ({ folder, dependencies }): Importer => {
      const manifest = resolvePath(folderOf(lockfile.path), folder, 'package.json');
      return {
        manifest: lockfile.source.has(manifest) ? manifest : lockfile.path,
        dependencies: dependencies.flatMap(({ id, dev }) => (id && ids.has(id) ? { id, dev } : [])),
      };
    },
  );
  return { importers, packages };
}
