import { uniqueBy } from '@codegenie/contracts';
import { redactSecrets } from '@codegenie/sanitizer';
import type { Words } from './suite.ts';

/** What a runner's options mean. Each pattern matches an option's name. */
export interface Grammar {
  /** Those that take the next word. */
  readonly valued: RegExp;
  /** Those that take each word up to the next option. */
  readonly greedy?: RegExp;
  /** Those that watch, wait, measure coverage, rewrite snapshots or choose files by themselves. */
  readonly dropped: RegExp;
}

export interface Arguments {
  readonly options: Words;
  readonly operands: Words;
}

/** Only the script's own shell could tell what such a word stands for. */
const EXPANDED = /\$[\w{(@*]|`|\{\{|\{(?:pos)?args|%\w+%/;

/** The arguments that a project's script gives its runner, less those that a single run must not have. */
export function argumentsOf(words: Words, { valued, greedy, dropped }: Grammar): Arguments {
  const groups: string[][] = [];
  const takes = ([first = '', ...values]: Words, word: string): boolean => {
    if (!first.startsWith('-') || first.includes('=') || word.startsWith('-')) return false;
    const isValue = valued.test(first) || word === 'true' || word === 'false';
    return greedy?.test(first) === true || (values.length === 0 && isValue);
  };
  for (const word of words.filter((each) => each !== '--')) {
    const last = groups.at(-1);
    if (last && takes(last, word)) last.push(word);
    else groups.push([word]);
  }
  const known = groups.filter((group) => !group.some((word) => EXPANDED.test(word)));
  const isOption = ([first]: Words): boolean => first?.startsWith('-') === true;
  return {
    options: known.filter((group) => isOption(group) && !dropped.test(optionName(group[0]))).flat(),
    operands: known.filter((group) => !isOption(group)).flat(),
  };
}

export function hasOption(words: Words, name: RegExp): boolean {
  return words.some((word) => name.test(optionName(word)));
}

function optionName(word = ''): string {
  return word.split('=', 1)[0] as string;
}

/** The last value of each variable. One that adds to itself, as `NODE_OPTIONS` often does, keeps its own part. */
export function variablesOf(assignments: Words): string[] {
  const own = assignments.map((assignment) => {
    const name = optionName(assignment);
    const former = new RegExp(`(?<=[= ])\\$(?:${name}|\\{${name}(?::?-)?\\})(?: |$)`);
    return assignment.replace(former, '').trimEnd();
  });
  return uniqueBy(own.reverse(), optionName)
    .filter(
      (assignment) => !EXPANDED.test(assignment) && !assignment.startsWith('NODE_V8_COVERAGE='),
    )
    .reverse();
}

/** Reports are saved and posted, so what a script keeps secret must not be copied into one. */
export function holdsSecret(words: Words): boolean {
  const line = words.join(' ');
  return redactSecrets(line) !== line;
}
