import { lstatSync, realpathSync, type Stats } from 'node:fs';
import { relative, sep } from 'node:path';
import { compareText, type SkippedFile, systemCodeOf } from '@codegenie/contracts';
import { isRepository } from './root.ts';
import { stampOf } from './stamps.ts';

export interface FileEntry {
  readonly size: number;
  /** Changes whenever the content does. Undefined if the file changed too recently to tell. */
  readonly stamp: string | undefined;
  readonly linkTarget?: string;
}

export interface Survey {
  readonly entries: ReadonlyMap<string, FileEntry>;
  readonly skipped: SkippedFile[];
}

/** Sorts listed paths into files that are safe to read and others, each with its reason. */
export function survey(root: string, paths: readonly string[]): Survey {
  const now = Date.now();
  const entries = new Map<string, FileEntry>();
  const reasons = new Map<string, string>();
  const links: string[] = [];
  const isRealFolder = folderCheck(root);

  for (const path of paths.filter((listed) => isRealFolder(parentOf(listed)))) {
    const found = look(`${root}/${path}`);
    if (typeof found === 'string') reasons.set(path, found);
    else if (found?.isFile()) entries.set(path, { size: found.size, stamp: stampOf(found, now) });
    else if (found?.isSymbolicLink()) links.push(path);
    else if (found) reasons.set(path.replace(/\/$/, ''), whatElse(`${root}/${path}`, found));
    else if (path.includes('\uFFFD')) reasons.set(path, 'its name is not valid UTF-8');
  }

  for (const path of links) {
    const linkTarget = targetOf(root, path);
    const target = entries.get(linkTarget);
    // A link to an ignored file, such as `.env`, is no better than one that leads outside.
    if (target) entries.set(path, { ...target, linkTarget });
    else reasons.set(path, 'a symbolic link that leads to no file of the repository');
  }

  const skipped = [...reasons].map(([path, reason]) => ({ path, reason }));
  return { entries, skipped: skipped.sort((a, b) => compareText(a.path, b.path)) };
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
