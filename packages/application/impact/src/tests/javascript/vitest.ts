import { argumentsOf, type Grammar, hasOption } from '../arguments.ts';
import { filtersCover, GLOB, leniencyFor, type Runner, withExtensions } from './runner.ts';

const GRAMMAR: Grammar = {
  valued:
    /^(?:-[crt]|--(?:config(?:Loader)?|root|dir|mode|project|workspace|environment|pool|reporter|outputFile(?:\.\w+)?|exclude|shard|changed|retry|bail|browser(?:\.name)?|(?:max|min)-?(?:Workers|Concurrency)|(?:test|hook|teardown)-?Timeout|testNamePattern|sequence\.(?:seed|hooks)|typecheck\.(?:tsconfig|checker)|coverage\.(?:provider|reporter|include|exclude|reportsDirectory)))$/i,
  dropped:
    /^(?:-[uw]|--(?:run|(?:no-)?watch|ui|open|coverage(?:\..*)?|update|changed|shard|standalone|inspect.*))$/,
};

export const vitest: Runner = {
  name: 'vitest',
  configs: [
    ...withExtensions('vitest.config', 'ts js mts mjs cts cjs'),
    ...withExtensions('vitest.workspace', 'ts js mts mjs json'),
  ],
  plan({ args }) {
    const { options, operands: all } = argumentsOf(args, GRAMMAR);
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
