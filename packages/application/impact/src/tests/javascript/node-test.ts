import { argumentsOf, type Grammar, hasOption } from '../arguments.ts';
import { pathsCover } from './globs.ts';
import { GLOB, namesLoader, needsLoader, type Runner } from './runner.ts';

export const NODE_GRAMMAR: Grammar = {
  valued:
    /^(?:-[rC]|--(?:require|import|(?:experimental-)?loader|conditions|env-file(?:-if-exists)?|tsconfig|disable-warning|test-(?:reporter(?:-destination)?|(?:name|skip)-pattern|concurrency|timeout|shard|isolation|global-setup|coverage-\w+)))$/,
  dropped:
    /^--(?:test|watch.*|inspect.*|experimental-test-coverage|test-(?:coverage-.*|shard|update-snapshots))$/,
};

/** What `node --test` finds by itself. */
const FOUND = /(?:^|\/)(?:test\/.*|test(?:-[^/]*)?|[^/]*[._-]test)\.[cm]?[jt]s$/;

export const nodeTest: Runner = {
  name: 'node:test',
  configs: [],
  plan(launch) {
    const { options, operands } = argumentsOf(launch.args, NODE_GRAMMAR);
    const covers =
      operands.length > 0 ? pathsCover(operands, true) : (path: string) => FOUND.test(path);
    // From Node 21 on `--test` takes globs and strips `./`, and before that it takes no escape.
    // A file can also run by itself.
    const runsAlone = (path: string): boolean => GLOB.test(path) || /^\.\/[-!#]/.test(path);
    const some = (paths: readonly string[], ...more: string[]): string[] => [
      ...options,
      ...(paths.some(runsAlone) ? [] : ['--test']),
      ...more,
      ...paths,
    ];
    const isScript = launch.script !== undefined;
    return {
      covers,
      canLoad: (path) => !needsLoader(path) || namesLoader(launch) || (isScript && covers(path)),
      whole: isScript && operands.length === 0 ? [...options, '--test'] : undefined,
      some: (paths) => some(paths),
      runsAlone,
      named: hasOption(options, /^--test-name-pattern$/)
        ? undefined
        : (path, pattern) => some([path], `--test-name-pattern=${pattern}`),
    };
  },
};
