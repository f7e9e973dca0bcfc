import type { CommandRisk } from '../../permissions/concerns.ts';
import { operandsOf, possiblePaths, valuesOf } from '../arguments.ts';
import { each, type Reader, type Readers, type Reading, riskByVerb } from '../reading.ts';

/** Their values are titles of tests, or files of variables that the tests load in any case. */
const NO_PATH =
  /^(?:-[tkg]|-run|-Dtest|-Dit\.test|--(?:grep|fgrep|tests|testNamePattern|test-name-pattern|env-file(?:-if-exists)?))$/;
const PUBLISHES = /(?:^|[^a-z])(?:deploy|publish|release|upload|push|ship)(?![a-z])/i;
/** What only tests or builds a release, as Android's `assembleRelease` does. */
const PREPARES = /^(?:assemble|bundle|build).release$|(?:^|[^a-z])(?:tests?|spec|e2e)(?![a-z])/i;
const BUILDS =
  /(?:^|[^a-z])(?:test|unit|spec|e2e|jest|vitest|mocha|playwright|cy|integration|build|compile|assemble|bundle|package|verify|validate|check|lint|eslint|type|tsc|format|fmt|prettier|spotless|vet|cov|gen|codegen|clean|bench|docs?(?![a-z])|all$|ci$|jar$|classes$)/i;

export function building(args: readonly string[]): Reading {
  return { risk: 'build_test', prefix: [], mentions: possiblePaths(args, NO_PATH) };
}

/** Whether the name of a task or a script says so. */
export function publishes(name: string): boolean {
  return PUBLISHES.test(name) && !PREPARES.test(name);
}

/** A task is known only by its name, in which a capital starts a word. */
export function runningTasks(tasks: readonly string[], args: readonly string[]): Reading {
  const riskOf = (task: string): CommandRisk => {
    const name = task.replace(/^(?::[^:]+)*:/, '').replace(/(?<=[a-z])(?=[A-Z])/g, '-');
    if (publishes(name)) return 'publish';
    return BUILDS.test(name) ? 'build_test' : 'unknown';
  };
  const risks = tasks.map(riskOf);
  const risk = (['publish', 'unknown'] as const).find((one) => risks.includes(one)) ?? 'build_test';
  return { ...building(args.filter((word) => !tasks.includes(word))), risk, prefix: tasks };
}

function taskRunner(valued: RegExp, ...folderOptions: readonly string[]): Reader {
  return (args) => ({
    ...runningTasks(
      operandsOf(args, valued).filter((word) => !/=|^\d+$/.test(word)),
      args,
    ),
    folder: valuesOf(
      args.filter((word) => !/^-[DP]/.test(word)),
      ...folderOptions,
    ).at(-1),
  });
}

/** For a program whose first operand says what it does. */
export function byVerb(verbs: Partial<Record<CommandRisk, string>>, valued?: RegExp): Reader {
  return (args) => {
    const operands = operandsOf(args, valued).filter((word) => !word.startsWith('+'));
    const [verb = ''] = operands;
    const rest = args.filter((word) => word !== verb);
    const ofTwo = riskByVerb(operands.slice(0, 2).join('_'), verbs);
    const risk = ofTwo ?? riskByVerb(verb, verbs);
    if (risk === 'read_only') return { risk, reads: possiblePaths(rest) };
    const { mentions = [] } = building(rest);
    if (!risk) return { risk: 'unknown', mentions };
    return { risk, mentions, prefix: operands.slice(0, ofTwo ? 2 : 1) };
  };
}

const maven = taskRunner(/^(?:-(?:pl|rf|[fPTsD])|--(?:projects|file|settings|threads))$/);
const gradle = taskRunner(
  /^(?:-[px]|--(?:tests|project-dir|exclude-task|console))$/,
  '-p',
  '--project-dir',
);

export const BUILDERS: Readers = {
  ...each(
    `tsc vue-tsc tsd tstyche jest vitest mocha _mocha ts-mocha ava tap tape uvu jasmine karma
     react-scripts craco eslint prettier biome oxlint stylelint vite webpack rollup esbuild tsup tsdown
     pytest py.test tox nox mypy pyright ruff black isort flake8 pylint
     gofmt goimports golangci-lint staticcheck rustc rustfmt javac java
     gcc g++ cc c++ clang clang++ cmake ctest ninja meson rspec rubocop phpunit shellcheck`,
    building,
  ),
  ...each('playwright cypress', byVerb({ build_test: 'test run', dependency_install: 'install' })),
  ...each('turbo nx lerna', (args) =>
    runningTasks(
      operandsOf(args, /^--filter$/)
        .filter((word) => !/^run(?:-many)?$/.test(word))
        .slice(0, 1),
      args,
    ),
  ),
  ...each('mvn mvnw', maven),
  ...each('gradle gradlew', gradle),
  ...each('make gmake', taskRunner(/^(?:-[Cf]|--(?:directory|file))$/, '-C', '--directory')),
  ...each('just task poe rake', taskRunner(/^-[df]$/)),
  cargo: byVerb({
    build_test: 'test t nextest build b check c clippy fmt run r doc bench clean tree metadata',
    dependency_install: 'add remove install update fetch',
    publish: 'publish yank owner',
    credential_access: 'login',
  }),
  go: byVerb({
    build_test: 'test build vet run fmt generate list doc version env tool',
    dependency_install: 'get install mod_tidy mod_download mod_vendor',
  }),
  dotnet: byVerb({
    build_test: 'test build run format clean',
    dependency_install: 'add restore',
    publish: 'nuget_push',
  }),
};
