import { basename } from 'node:path';
import { hasOption, operandsOf, possiblePaths, valuesOf } from '../arguments.ts';
import { each, type Reader, type Readers, type Reading } from '../reading.ts';
import { UNKNOWN } from '../words.ts';

const writing = (paths: readonly string[]): Reading => ({
  risk: 'project_write',
  prefix: [],
  writes: paths,
});
const isRecursive = (args: readonly string[]): boolean =>
  hasOption(args, '-r', '-R', '--recursive');

/** `cp`, `mv` and `ln`. What a link leads to can be changed through it, so that counts as written. */
function placing(ofSources: 'searches' | 'writes'): Reader {
  return (args, { kindOf }) => {
    const [folder] = valuesOf(args, '-t', '--target-directory');
    const operands = operandsOf(args, /^(?:-[tS]|--target-directory|--suffix)$/);
    const sources = folder === undefined && operands.length > 1 ? operands.slice(0, -1) : operands;
    const to = folder ?? (operands.length > 1 ? (operands.at(-1) as string) : '.');
    const isInto = kindOf(to) === 'folder' && !hasOption(args, '-T', '--no-target-directory');
    const targets = isInto ? sources.map((source) => `${to}/${basename(source)}`) : [to];
    const isReplaced = (path: string): boolean => kindOf(path) === 'folder';
    return {
      ...writing([...targets, ...(ofSources === 'writes' ? sources : [])]),
      searches: ofSources === 'searches' ? sources : [],
      clears: targets.filter(isReplaced),
    };
  };
}

const isBelow = (path: string): boolean => !/^\/|\.\./.test(path);

const find: Reader = (args) => {
  const from = args.findIndex((word) => !/^-[HLP]$/.test(word));
  const end = args.findIndex((word, at) => at >= from && /^[-(!]/.test(word));
  const given = args.slice(from, end === -1 ? undefined : end);
  const starts = given.length > 0 ? given : ['.'];
  const after = (test: RegExp): string[] => args.filter((_, at) => test.test(args[at - 1] ?? ''));
  // The patterns stand for the files that they find.
  const names = after(/^-i?name$/);
  const found = starts.flatMap((start) =>
    (names.length > 0 ? names : ['*']).map((name) => `${start}/${name}`),
  );
  const runs = args.flatMap((word, at) => {
    if (!/^-(?:exec|ok)(?:dir)?$/.test(word)) return [];
    const rest = args.slice(at + 1);
    const stop = rest.findIndex(
      (one, index) => one === ';' || (one === '+' && rest[index - 1] === '{}'),
    );
    const words = word.endsWith('dir') ? [UNKNOWN] : rest.slice(0, stop === -1 ? undefined : stop);
    return [words.flatMap((one) => (one === '{}' ? found : one.replaceAll('{}', UNKNOWN)))];
  });
  const isPlain = !args.some((word) => /^-(?:printf|ls|exec|ok|files0-from)/.test(word));
  return {
    risk: args.includes('-delete') ? 'destructive' : 'read_only',
    prefix: [],
    ...(runs.length > 0 ? { searches: starts } : { reads: starts }),
    writes: after(/^-f(?:print[f0]?|ls)$/),
    runs,
    lists: isPlain && starts.every(isBelow) ? found : undefined,
  };
};

export const FILE_PROGRAMS: Readers = {
  // They show names and sizes, and no content.
  ...each('ls stat du wc realpath readlink', (args) => ({
    risk: 'read_only',
    takesAnything: true,
    reads: possiblePaths(args).filter((path) => path.includes('/')),
  })),
  tree: (args) => ({
    risk: 'read_only',
    reads: operandsOf(args, /^-[ILPo]$/),
    writes: valuesOf(args, '-o'),
  }),
  ...each('mkdir touch tee rmdir truncate', (args) => writing(operandsOf(args, /^-[ms]$/))),
  mktemp: (args) => writing(possiblePaths(args)),
  chmod: (args) => ({
    ...writing(operandsOf(args)),
    clears: isRecursive(args) ? operandsOf(args).slice(1) : [],
  }),
  ...each('rm unlink', (args) => {
    const paths = operandsOf(args);
    // What `find` or `xargs` hands over may be any number of files.
    const isSweeping =
      isRecursive(args) || paths.some((path) => path.includes('*') && path.includes('/'));
    return isSweeping ? { ...writing([]), clears: paths } : writing(paths);
  }),
  rimraf: (args) => ({ ...writing([]), clears: operandsOf(args) }),
  cp: placing('searches'),
  ...each('mv ln', placing('writes')),
  find,
};
