import { argumentsOf, type Grammar, hasOption } from '../arguments.ts';
import { filtersCover, GLOB, leniencyFor, type Runner, withExtensions } from './runner.ts';

const GRAMMAR: Grammar = {
  valued:
    /^(?:-[ctw]|--(?:config|env|test-?(?:Environment(?:Options)?|NamePattern|Runner|Sequencer|Timeout|ResultsProcessor)|max-?(?:Workers|Concurrency)|workerIdleMemoryLimit|rootDir|preset|runner|resolver|filter|shard|seed|changedSince|outputFile|cacheDirectory|global(?:s|Setup|Teardown)|transform|moduleNameMapper|coverage(?:Directory|Provider|Threshold)|collectCoverageFrom))$/i,
  greedy:
    /^--(?:projects|(?:select|ignore)Projects|roots|reporters|setupFiles(?:AfterEnv)?|testMatch|testRegex|modulePaths|coverageReporters|\w+IgnorePatterns)$/,
  dropped:
    /^(?:-[ouf]|--(?:watch(?:-?All)?|(?:collect-?)?coverage.*|update-?Snapshot|only-?(?:Changed|Failures)|changedSince|lastCommit|shard|findRelatedTests))$/i,
};

/** It says what an operand does. */
const PATH_PATTERN = /^--test-?Path-?Patterns?(?:=|$)/i;

export const jest: Runner = {
  name: 'jest',
  configs: withExtensions('jest.config', 'js ts mjs mts cjs cts json'),
  plan({ args, program }) {
    const parsed = argumentsOf(
      args.map((word) => word.replace(PATH_PATTERN, '')).filter(Boolean),
      GRAMMAR,
    );
    // These start jest in watch mode.
    const once = program.at(-1) === 'test' ? ['--watchAll=false'] : [];
    const [options, operands] = [[...parsed.options, ...once], parsed.operands];
    // Otherwise each path would be a regular expression.
    const some = (paths: readonly string[]): string[] => [
      ...options,
      ...leniencyFor(paths),
      '--runTestsByPath',
      ...paths,
    ];
    return {
      covers: filtersCover(operands),
      canLoad: () => true,
      whole: operands.some((word) => GLOB.test(word)) ? undefined : [...operands, ...options],
      some,
      named: hasOption(options, /^(?:-t|--test-?Name-?Pattern)$/i)
        ? undefined
        : (path, pattern) => [...some([path]), '-t', pattern],
    };
  },
};
