import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { CodegenieError } from '@codegenie/contracts';

/** The real path of a folder that the user named. */
export function resolveRoot(folder: string): string {
  if (folder === '') throw new CodegenieError('invalid_input', 'The name of the folder is empty.');
  if (!existsSync(folder))
    throw new CodegenieError('not_found', `The folder ${folder} does not exist.`);
  if (!statSync(folder).isDirectory()) {
    throw new CodegenieError('not_found', `${folder} is not a folder. Name a repository's folder.`);
  }
  return realpathSync.native(folder);
}

/** The top of the repository around `folder`, or `folder` itself if it is in none. */
export function findRoot(folder: string): string {
  const start = resolveRoot(folder);
  return enclosingRepository(start) ?? start;
}

/** A path as a shell in the current folder means it, spelled from the root. It may lead outside. */
export function pathFromRoot(root: string, typed: string): string {
  const path = resolve(typed);
  const folder = existsSync(dirname(path)) ? realpathSync.native(dirname(path)) : dirname(path);
  return relative(root, join(folder, basename(path))).replaceAll(sep, '/') || '.';
}

export function enclosingRepository(folder: string): string | undefined {
  if (isRepository(folder)) return folder;
  return dirname(folder) === folder ? undefined : enclosingRepository(dirname(folder));
}

/** `.git` is a file in a linked worktree and in a submodule. */
export function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}
