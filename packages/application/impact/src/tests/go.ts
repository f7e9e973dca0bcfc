import { memoized, unique } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import {
  type Case,
  folderWith,
  pathIn,
  type Repository,
  type Suite,
  type SuiteFinder,
  suiteKeeper,
} from './suite.ts';

/** A judgment: a build constraint follows no more than a licence. */
const HEAD_BYTES = 2048;

/** The tags that the toolchain sets by itself. */
const OWN_TAG = new RegExp(
  [
    '^(?:go1\\.\\d+|goexperiment\\..*|cgo|gc|gccgo|race|[am]san|boringcrypto|unix',
    'aix|android|darwin|dragonfly|(?:free|net|open)bsd|hurd|illumos|ios|js|linux|plan9|solaris|wasip1|windows|zos',
    '(?:386|amd64|arm|arm64|loong64|mips(?:64)?(?:le)?|ppc64(?:le)?|riscv64|s390x|wasm)(?:\\..*)?)$',
  ].join('|'),
);

export function goSuites({ source }: Repository): SuiteFinder {
  const moduleOf = memoized((folder: string) => folderWith(source, folder, ['go.mod']));
  const keep = suiteKeeper();
  return async (path) => {
    const module = moduleOf(folderOf(path));
    if (module === undefined) return undefined;
    const tags = tagsOf(await source.peek(path, HEAD_BYTES));
    if (tags.includes('ignore')) return undefined;
    return keep(`${tags} ${module}`, () => suiteOf(module, tags));
  };
}

function tagsOf(head: string): string[] {
  const constraint = /^\/\/go:build (.*)/m.exec(head.split(/^package /m, 1)[0] ?? '')?.[1] ?? '';
  const wanted = constraint.replace(/!(?:\([^()]*\)|[\w.]+)/g, '').match(/[\w.]+/g) ?? [];
  return unique(wanted.filter((tag) => !OWN_TAG.test(tag))).sort();
}

function suiteOf(folder: string, tags: readonly string[]): Suite {
  const start = ['go', 'test', ...(tags.length > 0 ? [`-tags=${tags.join(',')}`] : [])];
  const packageOf = (path: string): string => {
    const relative = pathIn(folder, folderOf(path));
    return relative === '.' ? relative : `./${relative}`;
  };
  return {
    runner: 'go test',
    folder,
    whole: [...start, './...'],
    some: (paths) => [...start, ...unique(paths.map(packageOf))],
    cases(path, cases) {
      const pattern = patternOf(cases.filter(({ name }) => !name.startsWith('Benchmark')));
      return pattern === undefined ? undefined : [...start, '-run', pattern, packageOf(path)];
    },
  };
}

/** The methods of a suite run as subtests of a function whose name they do not tell. */
function patternOf(cases: readonly Case[]): string | undefined {
  const functions = cases.filter(({ within }) => within.length === 0);
  const names = (functions.length > 0 ? functions : cases).map(({ name }) => name);
  return names.length === 0
    ? undefined
    : `${functions.length > 0 ? '' : '/'}^(${names.join('|')})$`;
}
