import { basename } from 'node:path';
import { possiblePaths } from '../arguments.ts';
import type { Context, Reader, Reading } from '../reading.ts';
import { BUILDERS, building } from './builders.ts';
import { FILE_PROGRAMS } from './files.ts';
import { git } from './git.ts';
import { JAVASCRIPT_PROGRAMS } from './javascript.ts';
import { PYTHON_PROGRAMS } from './python.ts';
import { SYSTEM_PROGRAMS } from './system.ts';
import { TEXT_PROGRAMS } from './text.ts';
import { WRAPPERS } from './wrappers.ts';

const READERS = new Map<string, Reader>(
  Object.entries({
    ...BUILDERS,
    ...FILE_PROGRAMS,
    ...JAVASCRIPT_PROGRAMS,
    ...PYTHON_PROGRAMS,
    ...SYSTEM_PROGRAMS,
    ...TEXT_PROGRAMS,
    ...WRAPPERS,
    git,
  }),
);

const SYSTEM_FOLDER = /^(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/[^/]+$/;
const INSTALLED = /(?:node_modules\/\.bin|venv\/bin)\/[^/]+$/;
const VERSION = /^(?:--version|-version|-V)$/;
const ANSWERS_ALONE = /^(?:node|npm|python|pip|java|javac|gcc|clang|make|cmake|git|bash|ruby)$/;

export function readingOf(
  named: string,
  args: readonly string[],

  context: Context,
): { readonly name: string; readonly reading: Reading } {
  const isFile = named.includes('/') && !SYSTEM_FOLDER.test(named);
  const isOwn = isFile && !INSTALLED.test(named);
  const name = basename(named).replace(/^(python|pip)[\d.]+$/, '$1');
  if (!isFile && args.length === 1 && VERSION.test(args[0] as string) && ANSWERS_ALONE.test(name))
    return { name, reading: { risk: 'read_only' } };
  const reading = READERS.get(name)?.(args, context) ?? (isOwn ? building(args) : unknown(args));
  if (!isFile) return { name, reading };
  // A file is whatever its code is, whichever program it is named after.
  const isMild = ['read_only', 'project_write', 'build_test'].includes(reading.risk);
  return isMild
    ? { name: named, reading: { ...reading, risk: 'build_test', source: named } }
    : { name, reading };
}

/** A grant covers the program with its verb, if it seems to have one. */
function unknown(args: readonly string[]): Reading {
  const prefix = /^[a-z][a-z-]*$/.test(args[0] ?? '') ? { prefix: args.slice(0, 1) } : {};
  return { risk: 'unknown', mentions: possiblePaths(args), ...prefix };
}
