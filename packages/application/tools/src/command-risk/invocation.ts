import { basename, join } from 'node:path';
import { commandLine } from '@codegenie/formats/command';
import type { CommandRisk } from '../permissions/concerns.ts';
import { type At, notePath, noteUnknown, noteVariable } from './judging.ts';
import { publishes } from './programs/builders.ts';
import { readingOf } from './programs/index.ts';
import type { Reading } from './reading.ts';
import { absolute, foldersAround, holdsHome, isInProject, kindAt } from './whereabouts.ts';
import { isKnown, UNKNOWN } from './words.ts';

/** A judgment: no real command has more programs that only start the next. */
const MAX_WRAPPERS = 8;

/** Notes what one program does, and those that it starts. Returns the names that it lists. */
export function invoke(
  words: readonly string[],
  start: At,
  input: readonly string[] | undefined,
  depth = 0,
): readonly string[] | undefined {
  const [named, ...args] = words;
  if (named === undefined) return undefined;
  if (!isKnown(named) || depth > MAX_WRAPPERS) return void noteUnknown(start);
  const { name, reading } = readingOf(named, args, {
    input,
    kindOf: (path) => kindAt(path, start),
    isInstalled: (program) =>
      foldersAround(start).some((each) =>
        start.disk.kindOf(join(each, 'node_modules/.bin', program)),
      ),
  });
  const at =
    reading.folder === undefined ? start : { ...start, folder: absolute(reading.folder, start) };
  noteProgram(name, args, reading, at);
  for (const variable of reading.sets ?? []) noteVariable(variable, at);
  for (const inner of reading.runs ?? []) invoke(inner, at, input, depth + 1);
  if (reading.script !== undefined && isKnown(reading.script))
    at.walkScript(
      reading.script,
      at.folder,
      new Map([['HOME', at.variables.get('HOME') ?? UNKNOWN]]),
    );
  return reading.lists;
}

function noteProgram(name: string, args: readonly string[], reading: Reading, at: At): void {
  const passed = reading.runs?.flat() ?? [];
  const isOpaque =
    !reading.takesAnything && args.some((word) => !isKnown(word) && !passed.includes(word));
  // Such as `sh` or `python -`, whose code comes from elsewhere on the line.
  const isFed =
    reading.risk === 'unknown' && (args.includes('-') || args.every((word) => word[0] === '-'));
  if (isOpaque || isFed) noteUnknown(at);

  const risk = notePaths(reading, at) ? 'destructive' : riskWhere(name, reading, at);
  const prefix = risk === reading.risk || risk === 'destructive' ? reading.prefix : undefined;
  const target = commandLine(name, ...(prefix ?? args)).replaceAll(UNKNOWN, '…');
  // Outside the project, the same words are another command.
  const where = risk === 'unknown' && !isInProject('.', at) ? ` (in ${at.folder ?? at.line})` : '';
  at.concerns.push({ verb: 'run', target: target + where, risk, words: [name, ...args] });
}

/** Returns whether it clears away a folder that no build can make again. */
function notePaths(reading: Reading, at: At): boolean {
  const { reads = [], searches = [], writes = [], clears = [], mentions = [] } = reading;
  for (const path of [...reads, ...searches].filter(isKnown)) notePath(path, 'read', at);
  if (searches.some((path) => holdsHome(path, at)))
    at.concerns.push({ verb: 'run', target: at.line.trim(), risk: 'credential_access' });
  const isPath = (word: string): boolean =>
    isKnown(word) && (/^\.*\//.test(word) || !!kindAt(word, at));
  for (const path of writes) notePath(path, 'write', at);
  const isDependency = (path: string): boolean =>
    reading.risk === 'build_test' && path.includes('node_modules/') && isInProject(path, at);
  for (const path of mentions)
    if (isPath(path) && !isDependency(path)) notePath(path, 'write', at, true);
  const lost = clears.filter((path) => {
    const concerns = notePath(path, 'write', at);
    const isRemade = concerns.length > 0 && concerns.every(({ risk }) => risk === 'build_output');
    return !isRemade && kindAt(path, at) !== 'file';
  });
  return lost.length > 0;
}

/** Trust is in this project's code, and in no other. */
function riskWhere(name: string, { risk, source = '.' }: Reading, at: At): CommandRisk {
  const isHere = isInProject('.', at);
  if (risk === 'build_test' && publishes(basename(source))) return 'publish';
  if (risk === 'build_test') return isHere && isInProject(source, at) ? risk : 'unknown';
  if (name !== 'git' || (risk !== 'read_only' && risk !== 'git_write')) return risk;
  // A bare repository can be committed as files, with settings that name programs.
  const isBare = foldersAround(at).some((each) => at.disk.kindOf(join(each, 'HEAD')) === 'file');
  return isBare || at.folder === undefined || (risk === 'git_write' && !isHere) ? 'unknown' : risk;
}
