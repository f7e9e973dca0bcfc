/* https://git-scm.com/docs/gitattributes */

import { nameMatcher, namesMatcher } from '@codegenie/contracts';
import { depthOf, folderOf, foldersUpFrom, nameOf } from '../paths.ts';
import type { Source } from '../source.ts';
import { FormatError } from '../syntax/format-error.ts';

/** Linguist's attributes without their `linguist-` prefix. Undefined leaves it to the defaults. */
export type Overrides = ReadonlyMap<string, string | undefined>;

type Setting = readonly [attribute: string, value: string | undefined];

interface Rule {
  /** Takes the names on the way from the attributes file to a file's folder. */
  readonly coversFolder: (names: readonly string[]) => boolean;
  readonly coversName: (name: string) => boolean;
  readonly settings: readonly Setting[];
}

const PREFIX = 'linguist-';
const MACRO = '[attr]';
const NONE: Overrides = new Map();
/** Git ignores longer lines. */
const MAX_LINE_LENGTH = 2048;
/** A judgment: every rule is tried on every folder, and real files hold a few hundred at most. */
const MAX_RULES = 5000;

/** Reads every `.gitattributes`, and gives for a folder the overrides of each file name in it. */
export async function readOverrides(
  source: Source,
): Promise<(folder: string) => (name: string) => Overrides> {
  const paths = source.files.filter(
    (path) => path.endsWith('.gitattributes') && nameOf(path) === '.gitattributes',
  );
  const macros = new Map<string, readonly Setting[]>();
  const rulesByFolder = new Map<string, Rule[]>();
  for (const path of paths.sort((a, b) => depthOf(a) - depthOf(b))) {
    const rules = await source.read(path, (text) => parseRules(text, path, macros));
    if (rules?.length) rulesByFolder.set(folderOf(path), rules);
  }

  return (folder) => {
    const rules = rulesByFolder.size > 0 ? rulesCovering(folder, rulesByFolder) : [];
    if (rules.length === 0) return () => NONE;
    return (name) =>
      new Map(rules.filter((rule) => rule.coversName(name)).flatMap((rule) => rule.settings));
  };
}

/** In rising precedence: deeper files and later lines win. */
function rulesCovering(folder: string, rulesByFolder: ReadonlyMap<string, Rule[]>): Rule[] {
  const names = folder === '.' ? [] : folder.split('/');
  return foldersUpFrom(folder)
    .reverse()
    .flatMap((above, depth) => {
      const below = names.slice(depth);
      return rulesByFolder.get(above)?.filter((rule) => rule.coversFolder(below)) ?? [];
    });
}

/** Adds to `macros` those that the file defines, which only the root's may do. */
function parseRules(text: string, path: string, macros: Map<string, readonly Setting[]>): Rule[] {
  const lines = text.split('\n').flatMap(parseLine);
  const settingsOf = (words: readonly string[]): Setting[] => [
    ...new Map(words.flatMap((word) => macros.get(word) ?? parseSetting(word))),
  ];
  for (const { pattern, words } of folderOf(path) === '.' ? lines : []) {
    if (pattern.startsWith(MACRO)) macros.set(pattern.slice(MACRO.length), settingsOf(words));
  }
  const rules = lines
    .map(({ pattern, words }) => ({ pattern, settings: settingsOf(words) }))
    .filter(({ pattern, settings }) => settings.length > 0 && !pattern.startsWith(MACRO));
  if (rules.length > MAX_RULES) throw new FormatError(`more than the limit of ${MAX_RULES} rules`);
  return rules.map(({ pattern, settings }) => ({ ...parsePattern(pattern), settings }));
}

function parseLine(line: string): { pattern: string; words: string[] }[] {
  if (line.length > MAX_LINE_LENGTH) return [];
  const [, quoted, bare, rest] =
    /^(?:"((?:[^"\\]|\\.)*)"|([^#!\s]\S*))(.*)/.exec(line.trim()) ?? [];
  const pattern = quoted ?? bare;
  return pattern && rest ? [{ pattern, words: rest.trim().split(/\s+/) }] : [];
}

function parseSetting(word: string): Setting[] {
  const [, sign, name = '', value = 'true'] = /^([-!]?)([^=]*)(?:=(.*))?/.exec(word) ?? [];
  if (!/^linguist-(?:language|vendored|generated|documentation|detectable)$/.test(name)) return [];
  const attribute = name.slice(PREFIX.length);
  if (sign === '!') return [[attribute, undefined]];
  return [[attribute, sign === '-' ? 'false' : value]];
}

/** Unlike in `.gitignore`, a pattern that matches a folder says nothing of the files in it. */
function parsePattern(pattern: string): Omit<Rule, 'settings'> {
  const folders = pattern.includes('/') ? pattern.replace(/^\//, '').split('/') : ['**', pattern];
  const name = folders.at(-1) === '**' ? '*' : (folders.pop() ?? '');
  return { coversFolder: namesMatcher(folders), coversName: nameMatcher(name) };
}
