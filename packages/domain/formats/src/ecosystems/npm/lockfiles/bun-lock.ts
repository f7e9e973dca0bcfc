import { unique } from '@codegenie/contracts';
import { at, entries, isFields, list, text } from '../../../syntax/fields.ts';
import { FormatError } from '../../../syntax/format-error.ts';
import { parseJson } from '../../../syntax/json.ts';
import type { LockfileFormat } from '../../ecosystem.ts';
import { declaredDependencies } from '../package-json.ts';
import { folderIn, splitDescriptor } from '../specifier.ts';
import { locationIn, resolveTree, type TreeNode } from './install-tree.ts';
import { devByName, lockfileFormat, versionOrRange, warnIfNewer } from './lockfile.ts';

const NEWEST_VERSION = 3;

export const bunLock = lockfileFormat(['bun.lock'], async (content, lockfile) => {
  const json = await parseJson(content);
  if (!isFields(json)) throw new FormatError('not a JSON object');
  warnIfNewer(lockfile, json.lockfileVersion, NEWEST_VERSION);
  const tree = new Map([['.', folderNode('.', at(json.workspaces, ''))]]);
  for (const [key, entry] of entries(json.packages)) {
    tree.set(locationOf(key), nodeOf(list(entry), json.workspaces));
  }
  return resolveTree(tree);
});

export const bunBinaryLock: LockfileFormat = {
  files: ['**/bun.lockb'],
  async read(source, path) {
    if (!source.has(path.replace(/lockb$/, 'lock'))) {
      source.warn(
        path,
        'a binary lockfile cannot be read; `bun install --save-text-lockfile` converts it',
      );
    }
    return undefined;
  },
};

/** A key is the chain of names that leads to a package, such as `@scope/a/b`. */
function locationOf(key: string): string {
  return (key.match(/(?:@[^/]*\/?)?[^/]+/g) ?? []).reduce(locationIn, '.');
}

/** An entry starts with `name@resolution`. Where its one object comes depends on the protocol. */
function nodeOf(entry: readonly unknown[], workspaces: unknown): TreeNode {
  const { name, specifier } = splitDescriptor(text(entry[0]) ?? '');
  const manifest = entry.find(isFields);
  if (specifier.startsWith('workspace:')) {
    const folder = specifier.slice('workspace:'.length);
    return folderNode(folder, at(workspaces, folder));
  }
  // `link:` names a package that `bun link` registered on one machine.
  if (/^(?:root|link):/.test(specifier)) return { folder: '.', requires: undefined };
  const folder = folderIn(specifier);
  if (folder !== undefined) return folderNode(folder, manifest);
  const requires = unique(declaredDependencies(manifest).map((dependency) => dependency.name));
  return { name, ...versionOrRange(specifier), requires };
}

function folderNode(folder: string, manifest: unknown): TreeNode {
  return { folder, requires: devByName(declaredDependencies(manifest)) };
}
