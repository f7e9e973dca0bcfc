import { nameMatcher } from '@codegenie/contracts';
import type { Word, WordPart } from 'unbash';
import { type Ground, pathFrom } from '../permissions/paths.ts';

/** Stands in a word for what only the running shell knows. No real word can hold it. */
export const UNKNOWN = '\0';
/** A judgment: more than this is not judged one by one. */
const MAX_WORDS = 2000;

export interface Surroundings extends Ground {
  /** Undefined if that depends on how the command runs. */
  readonly folder: string | undefined;
  readonly variables: ReadonlyMap<string, string>;
}

export function isKnown(word: string): boolean {
  return !word.includes(UNKNOWN);
}

/** The words that the shell makes of one: with quotes removed, and `~`, variables, braces and globs expanded. */
export function expanded(word: Word, around: Surroundings): string[] {
  const parts = word.parts ?? [{ type: 'Literal', value: word.value } as WordPart];
  let patterns = [''];
  for (const part of parts) {
    const choices = patternsOf(part, around, false);
    if (patterns.length * choices.length > MAX_WORDS) return [UNKNOWN];
    patterns = patterns.flatMap((start) => choices.map((choice) => start + choice));
  }
  if (word.text.startsWith('~')) {
    const home = escaped(around.variables.get('HOME') ?? UNKNOWN);
    patterns = patterns.map((each) =>
      each.replace(/^~[^/]*/, (lead) => (lead === '~' ? home : UNKNOWN)),
    );
  }
  const words = patterns.flatMap((pattern) => filesFitting(pattern, around));
  return words.length > MAX_WORDS ? [UNKNOWN] : words;
}

/** As globs, in which whatever stands for itself is escaped. */
function patternsOf(part: WordPart, around: Surroundings, isQuoted: boolean): string[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [escaped(part.value)];
    case 'Glob':
      return [/[$`'"]|\[:/.test(part.text) ? UNKNOWN : part.text];
    case 'DoubleQuoted':
      return [part.parts.map((inner) => patternsOf(inner, around, true)).join('')];
    case 'BraceExpansion':
      if (/^\{[\w.,/*-]*,[\w.,/*-]*\}$/.test(part.text)) return part.text.slice(1, -1).split(',');
      return /^\{\d+\.\.\d+\}$/.test(part.text) ? part.text.slice(1, -1).split('..') : [UNKNOWN];
    case 'ProcessSubstitution':
      return ['/dev/fd/63'];
    case 'SimpleExpansion':
    case 'ParameterExpansion':
    case 'CommandExpansion':
      return [variableIn(part.text, around, isQuoted)];
    default:
      return [UNKNOWN];
  }
}

function variableIn(text: string, { variables, folder }: Surroundings, isQuoted: boolean): string {
  const name = text === '$(pwd)' ? 'PWD' : /^\$\{?(\w+)\}?$/.exec(text)?.[1];
  const value = name === 'PWD' ? folder : variables.get(name ?? '');
  // With no quotes it would be split, matched against files, or dropped.
  return value === undefined || (!isQuoted && /^$|[\s*?[]/.test(value)) ? UNKNOWN : escaped(value);
}

function filesFitting(pattern: string, { disk, folder }: Surroundings): string[] {
  if (!isGlob(pattern) || !isKnown(pattern)) return [unescaped(pattern)];
  if (folder === undefined) return [UNKNOWN];
  let found = [''];
  for (const step of pattern.split('/')) {
    const fits = nameMatcher(step);
    const namesIn = (start: string): string[] =>
      disk
        .namesIn(pathFrom(folder, start))
        .filter((name) => fits(name) && (name[0] !== '.' || step[0] === '.'));
    found = found.flatMap((start) =>
      (isGlob(step) ? namesIn(start) : [unescaped(step)]).map((name) => `${start}${name}/`),
    );
    if (found.length > MAX_WORDS) return [UNKNOWN];
  }
  return found.length > 0 ? found.map((path) => path.slice(0, -1)) : [unescaped(pattern)];
}

function isGlob(pattern: string): boolean {
  return /[*?[]/.test(pattern.replace(/\\./gs, ''));
}

function escaped(text: string): string {
  return text.replace(/[\\*?[]/g, '\\$&');
}

function unescaped(pattern: string): string {
  return pattern.replace(/\\(.)/gs, '$1');
}
