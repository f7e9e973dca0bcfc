import { childOf, foldersUpFrom, resolvePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import { argumentsOf, type Grammar, hasOption } from '../arguments.ts';
import { filtersCover, GLOB, leniencyFor, type Runner, withExtensions } from './runner.ts';

const GRAMMAR: Grammar = {
  valued:
    /^(?:-[crt]|--(?:config(?:Loader)?|root|dir|mode|project|workspace|environment|pool|reporter|outputFile(?:\.\w+)?|exclude|shard|changed|retry|bail|browser(?:\.name)?|(?:max|min)-?(?:Workers|Concurrency)|(?:test|hook|teardown)-?Timeout|testNamePattern|sequence\.(?:seed|hooks)|typecheck\.(?:tsconfig|checker)|coverage\.(?:provider|reporter|include|exclude|reportsDirectory)))$/i,
  dropped:
    /^(?:-[uw]|--(?:run|(?:no-)?watch|ui|open|coverage(?:\..*)?|update|changed|shard|standalone|inspect.*))$/,
};

const SETS_ROOT = /^(?:-[cr]|--(?:config|root))$/;

/** In the order in which vitest looks for them. */
const CONFIGS = ['vitest.config', 'vite.config'].flatMap((stem) =>
  withExtensions(stem, 'ts mts cts js mjs cjs'),
);

export const vitest: Runner = {
  name: 'vitest',
  configs: [
    ...withExtensions('vitest.config', 'ts js mts mjs cts cjs'),
    ...withExtensions('vitest.workspace', 'ts js mts mjs json'),
  ],
  async plan({ args, folder }, source) {
    const { options, operands: all } = argumentsOf(args, GRAMMAR);
    if (!hasOption(options, SETS_ROOT) && (await inheritsProjects(folder, source)))
      return undefined;
    const operands = all.filter((word, at) => at > 0 || !/^(?:run|watch|dev)$/.test(word));
    // Some options take the next word if there is one, so the paths come first.
    const some = (paths: readonly string[]): string[] => [
      'run',
      ...paths,
      ...options,
      ...leniencyFor(paths),
    ];
    return {
      covers: filtersCover(operands),
      canLoad: () => true,
      whole: operands.some((word) => GLOB.test(word))
        ? undefined
        : ['run', ...operands, ...options],
      some,
      named: hasOption(options, /^(?:-t|--testNamePattern)$/)
        ? undefined
        : (path, pattern) => [...some([path]), '-t', pattern],
    };
  },
};

/**
 * Whether a folder takes a list of `projects` from the settings above it, as it does if it has none of its own or
 * imports those. vitest would look for the projects from this folder, and so starts only from theirs.
 */
async function inheritsProjects(folder: string, source: Source): Promise<boolean> {
  const configIn = (each: string): string | undefined =>
    CONFIGS.map((name) => childOf(each, name)).find(source.has);
  const [own, ...above] = foldersUpFrom(folder).map(configIn);
  const outer = above.find((path) => path !== undefined);
  if (!outer || !(await source.read(outer, (text) => /\bprojects\s*:/.test(text)))) return false;
  if (!own) return true;
  const stemOf = (path: string): string => path.replace(/\.[cm]?[jt]s$/, '');
  const importsOuter = (text: string): boolean =>
    Array.from(text.matchAll(/\bfrom\s*["'](\.[^"'\n]*)/g)).some(
      ([, specifier = '']) => stemOf(resolvePath(folder, specifier)) === stemOf(outer),
    );
  return (await source.read(own, importsOuter)) === true;
}
