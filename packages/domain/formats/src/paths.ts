import { posix } from 'node:path';
import { leadingCount } from '@codegenie/contracts';

/* Paths are relative to the repository's root, with forward slashes. The root itself is `.`. */

export function folderOf(path: string): string {
  return posix.dirname(path);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Much quicker than `resolvePath`, for a name that has no `.` or `..` to resolve. */
export function childOf(folder: string, name: string): string {
  return folder === '.' ? name : `${folder}/${name}`;
}

/** Where a relative reference leads from `folder`, with no trailing slash. */
export function resolvePath(folder: string, ...references: readonly string[]): string {
  return posix.join(folder, ...references).replace(/\/$/, '');
}

export function relativePath(from: string, to: string): string {
  return posix.relative(`/${from}`, `/${to}`) || '.';
}

export function isInside(folder: string, path: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** Those of some sorted paths that lie below a folder, found without a look at the others. */
export function pathsBelow(folder: string, sorted: readonly string[]): readonly string[] {
  if (folder === '.') return sorted;
  const countBefore = (bound: string): number => leadingCount(sorted, (path) => path < bound);
  // A zero is the character after a slash.
  return sorted.slice(countBefore(`${folder}/`), countBefore(`${folder}0`));
}

/** `folder`, then each folder above it, ending with the root. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder];
  for (let above = folderOf(folder); above !== folders.at(-1); above = folderOf(above))
    folders.push(above);
  return folders;
}

/** Every folder that has one of the files, at any depth. */
export function foldersHolding(paths: readonly string[]): Set<string> {
  const folders = new Set(paths.map(folderOf));
  // The loop also visits the folders that it adds, each once.
  for (const folder of folders) folders.add(folderOf(folder));
  return folders;
}

export function depthOf(path: string): number {
  return path === '.' ? 0 : path.split('/').length;
}
