import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readFileSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { CodegenieError, systemCodeOf } from '@codegenie/contracts';
import { readOptionalText, unreadable } from './read-file.ts';

interface Options {
  /** The folder in which it must really lie. */
  readonly within?: string;
  /** `#` begins a comment, whose encoding does not matter. */
  readonly hasComments?: boolean;
}

/**
 * Settings, rules or a prompt, with LF endings. Undefined only if there surely is no such file: what
 * is in it may forbid something, so it is never passed over, nor read as other than it was written.
 */
export function readUserText(
  path: string,
  { within, hasComments }: Options = {},
): string | undefined {
  if (!existsSync(path)) return void requireAbsent(path);
  if (!statSync(path).isFile()) throw unreadable(path, 'is not a regular file.');
  const lines = (readOptionalText(path, within) ?? '').split(/\r\n?|\n/);
  const refuse = (at: number, problem: string): CodegenieError =>
    new CodegenieError('unreadable_file', `${path}:${at + 1}: ${problem}. Save it as UTF-8.`);

  const withNul = lines.findIndex((line) => line.includes('\0'));
  if (withNul >= 0) throw refuse(withNul, 'has NUL bytes, as UTF-16 with no byte order mark does');
  const undecoded = lines.findIndex((line) =>
    (hasComments ? line.replace(/(^|\s)#.*/s, '') : line).includes('\uFFFD'),
  );
  // A text may also be about that character.
  if (undecoded >= 0 && !isUtf8(readFileSync(path)))
    throw refuse(undecoded, 'has bytes of another encoding');
  return lines.join('\n');
}

/** To `existsSync`, a file is also absent behind a broken link, or in a folder that is closed. */
function requireAbsent(path: string): void {
  for (let at = path; at !== dirname(at) && !existsSync(at); at = dirname(at)) {
    let stats: Stats | undefined;
    try {
      stats = lstatSync(at, { throwIfNoEntry: false });
    } catch (error) {
      const code = systemCodeOf(error);
      if (code !== 'ENOTDIR') throw unreadable(path, `cannot be read (${code})`);
    }
    if (stats) throw unreadable(at, 'is a link to nowhere. Mend it or remove it.');
  }
}
