import { type Command, commandLine, PURPOSES, type Purpose } from './command.ts';

/* What a script or task is for, going by the conventional meaning of its name. */

const PURPOSE_BY_NAME: readonly (readonly [Purpose, RegExp])[] = [
  [
    'typecheck',
    /^(?:(?:check|lint|test)-)?(?:type-?check|types?)\b|^(?:tsc|typing|mypy|pyright)\b/,
  ],
  ['install', /^(?:bootstrap|setup|deps|install-deps)$/],
  ['build', /^(?:build|compile|bundle|assemble)\b/],
  ['test', /^(?:tests?|e2e|coverage|(?:unit|integration)-?tests?)\b/],
  ['lint', /^(?:lint|eslint|clippy|vet)\b/],
  ['format', /^(?:format|fmt|prettier)\b/],
  ['run', /^(?:start|dev|serve)\b|^run$/],
  ['release', /^(?:release|publish|deploy)\b/],
];

/** What may follow the purpose in a name, and leave it the general command. */
const GENERAL_ENDING = /^(?:-(?:all|unit|ci|run|prod|production|dev))?$/;

/** A script of one command whose program leaves no doubt, whatever the script is called. */
const PURPOSE_BY_BODY: readonly (readonly [Purpose, RegExp])[] = [
  ['lint', /^(?:eslint|oxlint|biome lint) (?!.*(?:--fix|--write|[;&|]))/],
  ['typecheck', /^(?:vue-)?tsc [^;&|]*--noEmit[^;&|]*$/],
];

/** It never ends, or it formats nothing. */
const UNFIT_BODY = /--watch(?:All)?(?![=\w])|^prettier (?!.*(?:--write|-w)\b)/;

export interface NamedTask {
  readonly name: string;
  /** The words that run it. */
  readonly words: readonly string[];
  readonly runs: string | undefined;
  readonly source: string;
}

export function purposeOf(name: string): Purpose {
  return meaningOf(name).purpose;
}

/** In the order of their purposes, and for each purpose the plainest name first. */
export function taskCommands(tasks: readonly NamedTask[]): Command[] {
  return tasks
    .map((task) => ({ task, command: taskCommand(task) }))
    .map(({ task: { name }, command }) => ({
      command,
      rank: PURPOSES.indexOf(command.purpose),
      words: name === command.purpose ? 0 : name.split(/[\W_]+/).length,
    }))
    .sort((a, b) => a.rank - b.rank || a.words - b.words)
    .map(({ command }) => command);
}

export function taskCommand({ name, words, runs, source }: NamedTask): Command {
  const named = meaningOf(name);
  const isVague = named.purpose === 'other' || (named.purpose === 'test' && !named.isGeneral);
  const byBody = isVague ? PURPOSE_BY_BODY.find(([, body]) => body.test(runs ?? '')) : undefined;
  const purpose = byBody?.[0] ?? named.purpose;
  const isUnfit = purpose !== 'run' && UNFIT_BODY.test(runs ?? '');
  const isNarrow = purpose !== 'other' && (isUnfit || !(byBody || named.isGeneral));
  return {
    purpose,
    command: commandLine(...words),
    ...(runs && { runs }),
    ...(isNarrow && { narrow: true }),
    source,
  };
}

function meaningOf(name: string): { purpose: Purpose; isGeneral: boolean } {
  const words = name.toLowerCase().replace(/[:_./ ]/g, '-');
  const [purpose = 'other', pattern] = PURPOSE_BY_NAME.find(([, each]) => each.test(words)) ?? [];
  return { purpose, isGeneral: !!pattern && GENERAL_ENDING.test(words.replace(pattern, '')) };
}
