import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { CodegenieError, systemCodeOf } from '@codegenie/contracts';
import { type GitNeeds, git } from './git.ts';
import { isRepository, resolveRoot } from './root.ts';

/**
 * The real path of what a program has named, which need not exist yet. It must lie in one of `roots`, or in a
 * linked worktree of the first, and not in git's own folder. A relative path starts at the first.
 */
export async function confine(
  named: string,
  roots: readonly string[],
  needs: GitNeeds,
): Promise<string> {
  const path = named.includes('\0') ? undefined : realPathOf(resolve(needs.root, named));
  const isIn = (root: string): boolean => {
    const way = relative(root, path as string);
    return (
      !isAbsolute(way) &&
      !way.split(sep).some((name) => name === '..' || name.toLowerCase() === '.git')
    );
  };
  if (path !== undefined && (roots.some(isIn) || (await worktreesOf(needs)).some(isIn)))
    return path;
  throw new CodegenieError(
    'outside_roots',
    `${named} is not in a folder that the user has allowed: ${roots.join(', ')}.`,
  );
}

/** The nearest of `roots`, or top of a repository or worktree, at or above a folder that `confine` has given. */
export function rootAround(folder: string, roots: readonly string[]): string {
  let root = resolveRoot(folder);
  while (!roots.includes(root) && !isRepository(root) && dirname(root) !== root)
    root = dirname(root);
  return root;
}

/** Linux's PATH_MAX. */
const MAX_PATH = 4096;

/** Undefined if it is too long, or leads through a link to nowhere, which could later lead anywhere. */
export function realPathOf(path: string): string | undefined {
  if (path.length > MAX_PATH) return undefined;
  if (existsSync(path)) return realPathOfExisting(path);
  const folder = dirname(path) === path ? undefined : realPathOf(dirname(path));
  return folder === undefined || isLink(path) ? undefined : join(folder, basename(path));
}

/** A link in `/dev/fd` to a pipe can be opened, and yet leads to no path. */
function realPathOfExisting(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

async function worktreesOf(needs: GitNeeds): Promise<string[]> {
  // A root below the top of a repository does not allow the rest of it.
  if (!isRepository(needs.root)) return [];
  const { stdout } = await git(needs, ['worktree', 'list', '--porcelain']);
  return Array.from(stdout.matchAll(/^worktree (.*)$/gm), ([, path = '']) => path)
    .filter(isRepository)
    .map((path) => realpathSync.native(path));
}
