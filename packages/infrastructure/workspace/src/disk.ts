import { readdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import {
  CodegenieError,
  compareText,
  type Disk,
  type LineMatch,
  type LineSearch,
  messageOf,
} from '@codegenie/contracts';
import { createProcesses, type Environment } from '@codegenie/exec';
import { openProjectFiles } from '@codegenie/store';
import { realPathOf } from './allowed-roots.ts';
import { type GitNeeds, git } from './git.ts';
import { presentFiles } from './present-files.ts';
import { readBytes, unreadable } from './read-file.ts';
import { isRepository } from './root.ts';

/** A judgment: far more matches than anyone reads. */
const MAX_MATCH_BYTES = 16 * 2 ** 20;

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
    search: (folder, search, signal) => linesMatching(search, gitIn(folder, signal)),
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

/** In a process of git's, since a pattern that runs away here would stop every agent. It follows no link. */
async function linesMatching(
  { pattern, ignoreCase, file }: LineSearch,
  needs: GitNeeds,
): Promise<LineMatch[]> {
  const grep = (...where: string[]) =>
    git(needs, [
      ...['-c', 'grep.fullName=false', 'grep', '--no-index', '--no-color', '--no-column', '-PInz'],
      ...(ignoreCase ? ['-i'] : []),
      // So that `$` also fits before a CRLF.
      ...['-e', `(*ANYCRLF)${pattern}`, ...where],
    ]);
  let result = await (file ? grep('--', `:(literal)${file}`) : grep('--exclude-standard'));
  // A folder that is ignored as a whole is searched when it is asked for.
  if (
    !file &&
    result.exitCode === 1 &&
    !isRepository(needs.root) &&
    (await git(needs, ['check-ignore', '-q', '.'])).exitCode === 0
  )
    result = await grep();
  if (result.exitCode > 1) {
    const problem = result.stderr.trim().replace(/^fatal: (?:-e option, )?|\(\*ANYCRLF\)/g, '');
    throw new CodegenieError('invalid_input', `The search failed: ${problem}`);
  }
  // A part would give a wrong count, and none at all for a glob that picks the later files.
  if (result.output.length > MAX_MATCH_BYTES) {
    const message = `The matching lines take more than ${MAX_MATCH_BYTES / 2 ** 20} MB. Narrow the pattern or the path.`;
    throw new CodegenieError('invalid_input', message);
  }
  const output = new TextDecoder().decode(result.output);
  return Array.from(
    output.matchAll(/([^\0]+)\0(\d+)\0\uFEFF?([^\n]*?)\r?\n/gy),
    ([, path = '', line, text = '']) => ({
      path,
      line: Number(line),
      text,
    }),
  );
}
