import { isDefined } from '@codegenie/contracts';
import { resolvePath } from '../../../paths.ts';
import type { LockedPackage } from '../../lock-graph.ts';
import type { Dependency } from '../../package.ts';
import { aliasTarget, folderIn, splitDescriptor } from '../specifier.ts';
import {
  devByName,
  type LockContents,
  type LockedFolder,
  type Lockfile,
  warnIfNewer,
} from './lockfile.ts';
import { type ClassicEntry, parseClassicEntries } from './yarn-classic-syntax.ts';

/** An entry's id is its first descriptor. This gives it for each of the others. */
type Ids = ReadonlyMap<string, string | undefined>;

/** `resolutions` need no reading: the file lists a replaced range under the entry that won. */
export function parseClassicLock(content: string, lockfile: Lockfile): LockContents {
  warnIfNewer(lockfile, /^# yarn lockfile v(\d+)/m.exec(content)?.[1], 1);
  const entries = parseClassicEntries(content);
  const ids: Ids = new Map(
    entries.flatMap(({ descriptors }) => descriptors.map((one) => [one, descriptors[0]])),
  );
  const folders = workspaceFolders(lockfile, ids);
  const packages: LockedPackage[] = [];
  for (const entry of entries) {
    const [id = ''] = entry.descriptors;
    const dependsOn = entry.dependencies.map((one) => ids.get(one)).filter(isDefined);
    const folder = folderIn(splitDescriptor(id).specifier);
    if (folder === undefined) {
      packages.push({ id, name: nameOf(entry), version: entry.fields.get('version'), dependsOn });
    } else {
      folders.push({ folder, dependencies: dependsOn.map((one) => ({ id: one, dev: false })) });
    }
  }
  return { folders, packages };
}

function nameOf({ descriptors: [first = ''], fields }: ClassicEntry): string {
  const { name, specifier } = splitDescriptor(first);
  return fields.get('name') ?? aliasTarget(specifier)?.name ?? name;
}

/** The file says nothing of the root and its members, so their manifests must. */
function workspaceFolders({ ownPackages }: Lockfile, ids: Ids): LockedFolder[] {
  const root = ownPackages.get('.');
  if (!root) return [];
  return [...ownPackages]
    .filter(([, pkg]) => pkg === root || pkg.workspace === root.manifest)
    .map(([folder, pkg]) => lockedFolder(folder, pkg.dependencies, ids));
}

function lockedFolder(folder: string, declared: readonly Dependency[], ids: Ids): LockedFolder {
  const isDev = devByName(declared);
  const installed = declared.filter(({ scope, local }) => scope !== 'peer' && !local);
  const dependencies = installed.map((dependency) => ({
    id: spellingsOf(dependency, folder)
      .map((one) => ids.get(one))
      .find(isDefined),
    dev: isDev.get(dependency.alias ?? dependency.name) ?? false,
  }));
  return { folder, dependencies };
}

function spellingsOf({ name, alias, range = '' }: Dependency, folder: string): string[] {
  const aliased = `${alias ?? name}@npm:${name}${range && `@${range}`}`;
  // Yarn rewrites a member's path to an archive so that it starts at the root.
  const path = resolvePath(folder, range.replace(/^file:/, ''));
  return alias ? [aliased] : [`${name}@${range}`, aliased, `${name}@file:${path}`];
}
