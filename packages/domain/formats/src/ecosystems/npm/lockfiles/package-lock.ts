import { unique } from '@codegenie/contracts';
import { at, entries, fields, isFields, isTrue, keys, text } from '../../../syntax/fields.ts';
import { FormatError } from '../../../syntax/format-error.ts';
import { parseJson } from '../../../syntax/json.ts';
import { declaredDependencies } from '../package-json.ts';
import { aliasTarget, folderIn } from '../specifier.ts';
import { type InstallTree, locationIn, resolveTree, type TreeNode } from './install-tree.ts';
import {
  devByName,
  type Lockfile,
  lockfileFormat,
  versionOrRange,
  warnIfNewer,
} from './lockfile.ts';

const NEWEST_VERSION = 3;

export const packageLock = lockfileFormat(
  ['package-lock.json', 'npm-shrinkwrap.json'],
  async (content, lockfile) => {
    const json = await parseJson(content);
    if (!isFields(json)) throw new FormatError('not a JSON object');
    warnIfNewer(lockfile, json.lockfileVersion, NEWEST_VERSION);
    // Version 2 holds both layouts.
    return resolveTree(json.packages ? flatTree(json.packages) : nestedTree(json, lockfile));
  },
);

/** Versions 2 and 3 key each entry by its location. */
function flatTree(packages: unknown): InstallTree {
  return new Map(
    entries(packages).map(([location, entry]) => [
      location || '.',
      flatNode(location || '.', entry),
    ]),
  );
}

function flatNode(location: string, entry: unknown): TreeNode {
  const { name, version, link, dev, extraneous } = fields(entry);
  const declared = declaredDependencies(entry);
  const installedAs = `/${location}`.split('/node_modules/').slice(1).at(-1);
  if (installedAs === undefined || link) {
    // npm keeps the entry of a member that has been removed, and marks it extraneous.
    return { folder: location, requires: link || extraneous ? undefined : devByName(declared) };
  }
  return {
    name: text(name) ?? installedAs,
    version: text(version),
    dev: isTrue(dev),
    requires: unique(declared.filter(({ scope }) => scope !== 'dev').map((one) => one.name)),
  };
}

/** Version 1 nests its entries, and leaves what the root asks for to the manifest. */
function nestedTree(json: unknown, lockfile: Lockfile): InstallTree {
  const tree = new Map([['.', nestedFolder('.', undefined, lockfile)]]);
  const addChildren = (parent: string, parentEntry: unknown): void => {
    for (const [name, entry] of entries(at(parentEntry, 'dependencies'))) {
      const location = locationIn(parent, name);
      tree.set(location, nestedNode(name, entry, lockfile));
      addChildren(location, entry);
    }
  };
  addChildren('.', json);
  return tree;
}

function nestedNode(installedAs: string, entry: unknown, lockfile: Lockfile): TreeNode {
  const locked = text(at(entry, 'version')) ?? '';
  const folder = folderIn(locked);
  if (folder !== undefined) return nestedFolder(folder, entry, lockfile);
  const { name, specifier } = aliasTarget(locked) ?? { name: installedAs, specifier: locked };
  return {
    name,
    ...versionOrRange(specifier),
    dev: isTrue(at(entry, 'dev')),
    requires: keys(at(entry, 'requires')),
  };
}

function nestedFolder(folder: string, entry: unknown, { ownPackages }: Lockfile): TreeNode {
  const declared =
    ownPackages.get(folder)?.dependencies ??
    declaredDependencies({ dependencies: at(entry, 'requires') });
  return { folder, requires: devByName(declared) };
}
