import { CodegenieError, didYouMean, globMatcher, memoized, unique } from '@codegenie/contracts';
import { foldersUpFrom, resolvePath } from '@codegenie/formats/paths';
import type { NodeKind } from '@codegenie/graph';
import type { FileIndex } from '../files/file-index.ts';

export interface Filters {
  readonly kind?: NodeKind | undefined;
  readonly path?: string | undefined;
  readonly language?: string | undefined;
}

/** What people also call a language, or count as the same. */
const ALIASES: Readonly<Record<string, readonly string[]>> = {
  typescript: ['tsx'],
  ts: ['typescript', 'tsx'],
  js: ['javascript'],
  py: ['python'],
  golang: ['go'],
  rs: ['rust'],
  md: ['markdown'],
  yml: ['yaml'],
  bash: ['shell'],
  sh: ['shell'],
  cpp: ['c++'],
};

/** A filter that no file passes is an error, since an empty answer would mislead. */
export function filterOf(
  { kind, path, language }: Filters,
  index: FileIndex,
  pathFromRoot: (typed: string) => string,
): (passage: number) => boolean {
  const tests = [
    ...(path === undefined ? [] : [pathFilter(path, index, pathFromRoot)]),
    ...(language === undefined ? [] : [languageFilter(language, index)]),
  ];
  const passes = memoized((entry: number) => tests.every((test) => test(entry)));
  return (passage) =>
    (kind === undefined || index.kindAt(passage) === kind) &&
    (tests.length === 0 || passes(index.entryAt(passage)));
}

function pathFilter(
  typed: string,
  index: FileIndex,
  pathFromRoot: (typed: string) => string,
): (entry: number) => boolean {
  const isOfNames = typed.includes('*') && !typed.includes('/');
  const globs = isOfNames ? [`**/${typed}`] : [pathFromRoot(typed), resolvePath('.', typed)];
  const tests = globs.map((glob) => {
    const matches = globMatcher([glob]);
    return (entry: number): boolean => foldersUpFrom(index.pathOf(entry)).some(matches);
  });
  const found = tests.find((test) => index.text.entries().some(test));
  if (found) return found;
  throw new CodegenieError('not_found', `No file that is searched is at or below "${typed}".`);
}

function languageFilter(typed: string, index: FileIndex): (entry: number) => boolean {
  const name = typed.toLowerCase();
  const names = new Set([name, ...(Object.hasOwn(ALIASES, name) ? (ALIASES[name] ?? []) : [])]);
  const test = (entry: number): boolean => names.has(index.noteOf(entry).language.toLowerCase());
  const entries = index.text.entries();
  if (entries.some(test)) return test;
  const known = unique(entries.map((entry) => index.noteOf(entry).language))
    .filter(Boolean)
    .sort();
  const others = known.length > 0 ? ` There are ${known.join(', ')}.` : '';
  throw new CodegenieError(
    'not_found',
    `No file is in the language "${typed}".${didYouMean(typed, known) || others}`,
  );
}
