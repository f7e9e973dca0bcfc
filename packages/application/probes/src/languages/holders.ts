import { compareText } from '@codegenie/contracts';
import type { Role } from '@codegenie/formats';

export interface SizedFile {
  readonly path: string;
  readonly bytes: number;
  readonly role: Role;
}

/** A judgment: enough to show where the bulk lies, in one line of a summary. */
const MAX_HOLDERS = 5;

/**
 * The largest folders that hold only files of this role, and such files that lie among others.
 * `files` are sorted by path, so those of one folder are neighbours.
 */
export function mainHolders(files: readonly SizedFile[], role: Role): string[] {
  const holders = new Map<string, { path: string; bytes: number }>();
  for (const { run, before, after } of runsOf(files, role)) {
    for (const { path, bytes } of run) {
      const folder = widestFolder(path, before, after);
      const held = holders.get(folder);
      // A folder with a single file is better named by that file.
      holders.set(folder, held ? { path: folder, bytes: held.bytes + bytes } : { path, bytes });
    }
  }
  return [...holders.values()]
    .sort((a, b) => b.bytes - a.bytes || compareText(a.path, b.path))
    .slice(0, MAX_HOLDERS)
    .map(({ path }) => path);
}

/** Each unbroken run of files with the role, and the paths on either side of it. */
function* runsOf(
  files: readonly SizedFile[],
  role: Role,
): Generator<{ run: SizedFile[]; before: string; after: string }> {
  for (let start = 0; start < files.length; start += 1) {
    let end = start;
    while (files[end]?.role === role) end += 1;
    if (end === start) continue;
    const run = files.slice(start, end);
    yield { run, before: files[start - 1]?.path ?? '', after: files[end]?.path ?? '' };
    start = end;
  }
}

/** The highest folder above `path` that holds neither neighbour, or else the path itself. */
function widestFolder(path: string, before: string, after: string): string {
  for (let slash = path.indexOf('/'); slash !== -1; slash = path.indexOf('/', slash + 1)) {
    const prefix = path.slice(0, slash + 1);
    if (!before.startsWith(prefix) && !after.startsWith(prefix)) return path.slice(0, slash);
  }
  return path;
}
