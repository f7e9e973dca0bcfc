import { counted, unique } from '@codegenie/contracts';
import { code, oneLine, placeOf, plainName, series } from '@codegenie/formats/markdown-text';
import type { Glance } from '@codegenie/impact/glance';

/* These are statements and not orders, which a client would take for an injected prompt. */

/* Judgments: what can be read at a glance, after every edit. */
const MAX_CALLERS = 5;
const MAX_NAMES = 3;
const MAX_COMMAND_LENGTH = 400;

/** Whether the change reaches anything but itself. */
export function hasNews({ files, callers, reached, broken, tests }: Glance): boolean {
  const others = tests.filter((test) => !files.some(({ path }) => path === test.path));
  return callers.length + reached.length + broken.length + others.length > 0;
}

export function riskLines(glance: Glance): string[] {
  const { files, broken, tests, commands } = glance;
  if (files.length === 0) return ['Nothing is edited since the last commit.'];
  const testFiles = series(
    tests.map(({ path }) => code(path)),
    MAX_NAMES,
  );
  return [
    subjectOf(glance),
    ...(broken.length > 0
      ? [`Broken, as they use something that is gone: ${series(broken.map(code), MAX_NAMES)}.`]
      : []),
    ...callerLines(glance),
    tests.length > 0
      ? `Tests at risk, the nearest first: ${testFiles}.`
      : 'No test is known to reach it.',
    ...testingLines(commands),
  ];
}

/** The first way to run the tests that fits on a line. */
function testingLines(commands: Glance['commands']): string[] {
  const whole = commands.filter(({ kind }) => kind === 'tests');
  const quick = commands.filter(({ kind }) => kind === 'quick');
  return [
    ...commandLines('To run them', whole),
    ...commandLines('To run the nearest', quick),
    ...whole.flatMap((each) => commandLines(`To run ${each.files} of them`, [each])),
  ].slice(0, 1);
}

/** Nothing if they do not fit on one short line, since a command that is cut would run something else. */
export function commandLines(lead: string, commands: readonly { command: string }[]): string[] {
  const line = commands.map(({ command }) => command).join(' && ');
  const fits = line !== '' && line.length <= MAX_COMMAND_LENGTH && oneLine(line) === line;
  return fits ? [`${lead}: ${line}`] : [];
}

function subjectOf({ files, symbols }: Glance): string {
  const paths = unique([...symbols, ...files].map(({ path }) => path));
  const where = series(paths.map(code), MAX_NAMES);
  if (files.every(({ status }) => status === 'named')) return `If ${where} changes:`;
  const names = symbols.map(({ name, formerName, status, isReshaped }) => {
    if (name !== formerName) return `${code(plainName(name))} (was ${code(plainName(formerName))})`;
    const how = status === 'modified' ? isReshaped && 'new signature' : status;
    return code(plainName(name)) + (how ? ` (${how})` : '');
  });
  return `Edited since the last commit: ${names.length > 0 ? `${series(names, MAX_NAMES)}, in ` : ''}${where}.`;
}

function callerLines({ callers, unresolvedCalls, reached }: Glance): string[] {
  const named = callers.map(({ name, ...place }) =>
    name === undefined ? placeOf(place) : `${code(plainName(name))} at ${placeOf(place)}`,
  );
  const further = reached.filter(({ path }) => !callers.some((caller) => caller.path === path));
  const sentences = [
    named.length > 0 && `Callers at risk: ${series(named, MAX_CALLERS)}.`,
    unresolvedCalls > 0 &&
      `There may be more among ${counted(unresolvedCalls, 'unresolved call')} of the same name.`,
    further.length > 0 &&
      (named.length > 0
        ? `It reaches ${counted(further.length, 'other file')}.`
        : `Files at risk: ${series(
            further.map(({ path }) => code(path)),
            MAX_NAMES,
          )}.`),
  ].filter(Boolean);
  return sentences.length > 0 ? [sentences.join(' ')] : [];
}
