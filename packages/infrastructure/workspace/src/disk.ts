import { readdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { compareText, type Disk, messageOf } from '@codegenie/contracts';
import { createProcesses, type Environment } from '@codegenie/exec';
import { openProjectFiles } from '@codegenie/store';
import { realPathOf } from './allowed-roots.ts';
import type { GitNeeds } from './git.ts';
import { linesMatching } from './line-search.ts';
import { presentFiles } from './present-files.ts';
import { readBytes, unreadable } from './read-file.ts';

export function openDisk(env: Environment): Disk {
  const gitIn = (root: string, signal: AbortSignal): GitNeeds => ({
    root,
    signal,
    processes: createProcesses({ root, env }),
  });
  return {
    realPath(path) {
      // `..` after a folder that is not there yet may lead back to a link.
      const first = realPathOf(path);
      return first !== undefined && path.includes('/../') ? realPathOf(first) : first;
    },
    kindOf,
    namesIn(folder) {
      try {
        return readdirSync(folder).sort(compareText);
      } catch {
        return [];
      }
    },
    filesIn: (folder, signal) => presentFiles(gitIn(folder, signal)),
    search: (folder, search, signal) =>
      linesMatching(folder, search, (root) => gitIn(root, signal)),
    read(path) {
      try {
        return readBytes(path, statSync(path).size);
      } catch (error) {
        throw unreadable(path, messageOf(error));
      }
    },
    write: (path, bytes) => openProjectFiles(dirname(path)).write(basename(path), bytes),
    remove: (path) => openProjectFiles(dirname(path)).remove(basename(path)),
  };
}

function kindOf(path: string): ReturnType<Disk['kindOf']> {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && (stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other');
  } catch {
    return undefined;
  }
}
