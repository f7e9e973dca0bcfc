import { compareText } from '@codegenie/contracts';
import { Field } from '../postings/model.ts';
import { spellingOf } from '../words/terms.ts';
import type { FileIndex } from './file-index.ts';
import { stemOf } from './names.ts';
import type { Role } from './roles.ts';

/* A file and its tests mostly share their name. */

export function subjectsOf(test: string, index: FileIndex): number[] {
  const stem = stemOf(test).replace(/^(?:unit)?test_?|[._-](?:test|spec)$|Tests?$/, '');
  return nearest([stem], 'source', test, index);
}

export function testsNamedAfter(path: string, index: FileIndex): string[] {
  const stem = stemOf(path);
  const names = [
    stem,
    `test ${stem}`,
    `unittest ${stem}`,
    `${stem} test`,
    `${stem} tests`,
    `${stem} spec`,
  ];
  return nearest(names, 'test', path, index)
    .map((entry) => index.pathOf(entry))
    .filter((test) => familyOf(test) === familyOf(path));
}

/** Languages that are tested in one another. `user_spec.rb` does not test `user.js`. */
const FAMILIES = [
  /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
  /\.(?:java|kt|groovy|scala)$/,
  /\.(?:[ch](?:pp)?|cc)$/,
  /\.(?:sh|bash|bats)$/,
];

function familyOf(path: string): RegExp | string | undefined {
  return FAMILIES.find((family) => family.test(path)) ?? /\.\w+$/.exec(path)?.[0];
}

/** Of the files with one of these names, those that share the most folders' names with a path. */
function nearest(names: readonly string[], role: Role, path: string, index: FileIndex): number[] {
  const folders = new Set(path.split('/').slice(0, -1));
  const closeness = (entry: number): number => {
    const own = index.pathOf(entry).split('/').slice(0, -1);
    return own.filter((name) => folders.has(name)).length - own.length / 100;
  };
  const named = names
    .flatMap((name) => index.filesWith(Field.exact, spellingOf(name)))
    .filter((entry) => index.noteOf(entry).role === role);
  const most = named.reduce((best, entry) => Math.max(best, closeness(entry)), -1);
  return named
    .filter((entry) => closeness(entry) === most)
    .sort((a, b) => compareText(index.pathOf(a), index.pathOf(b)));
}
