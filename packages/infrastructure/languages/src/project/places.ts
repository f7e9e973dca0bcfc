import { groupBy } from '@codegenie/contracts';
import type { Format } from './format-names.ts';

/* The parsers give values and no positions, so a declaration is found again by its keys. */

/** A stretch of the file. */
export interface Place {
  readonly start: number;
  readonly text: string;
}

interface Key {
  readonly name: string;
  readonly at: number;
  readonly indent: number;
}

/** A judgment: longer than any real command. It bounds the time that a one-line file takes. */
const MAX_LENGTH = 20_000;

/** `part` finds where a line has keys, and `name` each key in that. */
const TOML = { part: /^[ \t]*\[.*\]|^[^=#]*=/, name: /(?<=")[^".\s][^"]*(?=")|[\w-]+/g };
const GRADLE = { part: /^[ \t]*rootProject\.name/, name: /\S+/g };
const TARGETS = /^[^\t:=#][^:=#]*:(?!:?=)/;
const KEYS: Readonly<Record<Exclude<Format, 'workflow'>, { part: RegExp; name: RegExp }>> = {
  'package.json': { part: /.*/, name: /(?<=")[^"]+(?="\s*:)/g },
  'pyproject.toml': TOML,
  'setup.cfg': TOML,
  'Cargo.toml': TOML,
  'go.mod': { part: /^module/, name: /\w+/g },
  'pom.xml': { part: /.*/, name: /(?<=<)\w+/g },
  'settings.gradle': GRADLE,
  'settings.gradle.kts': GRADLE,
  make: { part: TARGETS, name: /[^\s:]+/g },
  just: { part: /^@?[\w-]+(?![\w-])(?=(?:(?!:=).)*$)/, name: /[\w-]+/g },
  task: { part: /^[ \t]*[^\s#]+(?=:(?:\s|$))/, name: /[^\s"']+/g },
};

const RUN_KEY = /^([ \t-]*)run:(?!\s+(?:shell|working-directory):)/gm;

/** Finds the last of a chain of keys, with the rest of its line and the lines indented under it. */
export function placeFinder(
  text: string,
  format: keyof typeof KEYS,
): (chain: readonly string[]) => Place {
  const keys = keysIn(text, format);
  const positions = groupBy(keys.keys(), (position) => keys[position]?.name);
  return (chain) => {
    let found = -1;
    for (const name of chain) {
      const later = positions.get(name)?.filter((position) => position > found) ?? [];
      // A key that is indented further than the first child belongs to something else.
      const indent = keys[found + 1]?.indent ?? 0;
      const least = later.reduce(
        (min, position) => Math.min(min, keys[position]?.indent ?? 0),
        Infinity,
      );
      found =
        later.find((position) => (keys[position]?.indent ?? 0) <= Math.max(indent, least)) ?? found;
    }
    const { at = 0, indent = 0 } = keys[found] ?? {};
    return { start: at, text: blockAt(text.slice(at, at + MAX_LENGTH), indent) };
  };
}

/** Each `run` key of a workflow that holds a script, in order. */
export function stepPlaces(text: string): Place[] {
  return Array.from(text.matchAll(RUN_KEY), ({ 0: key, 1: lead = '', index }) => {
    const start = index + key.length;
    return { start, text: blockAt(text.slice(start, start + MAX_LENGTH), lead.length) };
  });
}

function keysIn(text: string, format: keyof typeof KEYS): Key[] {
  const { part, name } = KEYS[format];
  const keys: Key[] = [];
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const head = part.exec(line)?.[0];
    if (!head) continue;
    const indent = line.search(/\S/);
    for (const key of head.matchAll(name))
      keys.push({ name: key[0], at: index + key.index, indent });
  }
  return keys;
}

function blockAt(text: string, indent: number): string {
  for (const { 1: blanks = '', index } of text.matchAll(/\n([ \t]*)\S/g)) {
    if (blanks.length <= indent) return text.slice(0, index).trimEnd();
  }
  return text.trimEnd();
}
