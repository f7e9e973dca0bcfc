import { lstatSync, realpathSync, type Stats } from 'node:fs';
import { relative, sep } from 'node:path';
import { lazy, type SkippedFile, systemCodeOf } from '@codegenie/contracts';
import { FileTable } from './file-table.ts';
import { isRepository } from './root.ts';

/**
 * Sorts listed paths into files that are safe to read and others, each with its reason. The files
 * of an `earlier` table are not looked at again.
 */
export function survey(
  root: string,
  paths: readonly string[],
  earlier?: FileTable,
): { table: FileTable; skipped: SkippedFile[] } {
  const table = new FileTable(paths.length);
  const skipped: SkippedFile[] = [];
  const listed = lazy(() => new Set(paths));
  const isRealFolder = folderCheck(root);

  /** Adds the file, or returns the reason that it is skipped. A deleted file has none. */
  function add(path: string): string | undefined {
    const found = look(`${root}/${path}`);
    if (typeof found === 'string') return found;
    if (!found) return whyMissing(path);
    if (found.isSymbolicLink()) return addLink(path);
    return found.isFile() ? void table.add(path, found) : whatElse(`${root}/${path}`, found);
  }

  function addLink(path: string): string | undefined {
    const target = targetOf(root, path);
    // A link to an ignored file, such as `.env`, is no better than one that leads outside.
    const found = listed().has(target) ? look(`${root}/${target}`) : undefined;
    if (typeof found === 'object' && found.isFile()) return void table.add(path, found, target);
    return 'a symbolic link that leads to no file of the repository';
  }

  // Git lists a file with a merge conflict once for each side.
  const distinct = paths.toSorted().filter((path, at, all) => path !== all[at - 1]);
  for (const path of distinct) {
    if (earlier && table.adopt(path, earlier)) continue;
    const reason = isRealFolder(parentOf(path)) ? add(path) : whyMissing(path);
    if (reason) skipped.push({ path: path.replace(/\/$/, ''), reason });
  }
  return { table, skipped };
}

function whyMissing(path: string): string | undefined {
  return path.includes('\uFFFD') ? 'its name is not valid UTF-8' : undefined;
}

/** The stats, undefined for a deleted file, or the reason that there is no telling. */
function look(path: string): Stats | string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    return `cannot be read (${systemCodeOf(error)})`;
  }
}

/** Git still lists the tracked files of a folder that a link to somewhere else has replaced. */
function folderCheck(root: string): (folder: string) => boolean {
  const verdicts = new Map([['', true]]);
  return function isRealFolder(folder): boolean {
    let verdict = verdicts.get(folder);
    if (verdict === undefined) {
      const found = isRealFolder(parentOf(folder)) ? look(`${root}/${folder}`) : undefined;
      verdict = typeof found === 'string' || found?.isDirectory() === true;
      verdicts.set(folder, verdict);
    }
    return verdict;
  };
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

function whatElse(path: string, stats: Stats): string {
  if (!stats.isDirectory()) return 'not a regular file';
  return isRepository(path)
    ? 'a repository of its own'
    : 'a submodule that is not checked out, or a folder that cannot be listed';
}

function targetOf(root: string, link: string): string {
  try {
    return relative(root, realpathSync.native(`${root}/${link}`)).replaceAll(sep, '/');
  } catch {
    return '';
  }
}
