import { commandLine } from '@codegenie/formats/command';
import type { PackageJson } from '@codegenie/formats/javascript';
import { nameOf } from '@codegenie/formats/paths';
import { actionsOf, invocationsOf, isAssignment } from '@codegenie/formats/shell';
import { argumentsOf, variablesOf } from '../arguments.ts';
import type { Words } from '../suite.ts';
import { NODE_GRAMMAR } from './node-test.ts';
import type { Launch } from './runner.ts';

const TEST_SCRIPT = /^(?:test|unit|spec|e2e|jest|vitest|mocha|playwright|cy)/;
const NOT_A_RUN = /watch|debug|update|bench|[:-](?:ui|open|dev)$/;

/** By the first words of a command. Those without a file of their own run only through a script. */
const PROGRAMS = new Map([
  ...['jest', 'react-scripts test', 'craco test'].map((program) => [program, 'jest'] as const),
  ...['mocha', '_mocha', 'ts-mocha'].map((program) => [program, 'mocha'] as const),
  ...['vitest', 'ava', 'tap', 'tape', 'uvu', 'jasmine', 'karma', 'tsd', 'tstyche'].map(
    (program) => [program, program] as const,
  ),
  ['playwright test', 'playwright'],
  ['cypress run', 'cypress'],
  ['bun test', 'bun test'],
  ['deno test', 'deno test'],
]);

/** borp is node:test, and adds its configuration's files to any run. TypeScript it compiles first. */
const BORP_ARGS = ['--test', '**/*.test.js', '**/*.test.mjs', '**/*.test.cjs'];

/** They start the command that follows. Only those that load variables from a file are kept. */
const WRAPPER = /^(?:cross-env|env|exec|time|c8|nyc|npx|bunx|npm|pnpm|yarn|bun|node)$/;
const RUNS_SCRIPTS = /^(?:npm|pnpm|yarn|bun|--run|run-[sp]|npm-run-all|concurrently)$/;
const LOADS_VARIABLES = /^(?:dotenv|dotenvx|env-cmd)$/;
const LEAVES_PACKAGE =
  /^(?:-[CFr]|--(?:filter|recursive|dir|cwd|prefix|workspaces?)(?:=.*)?|workspaces?)$/;

/** A judgment: no package's tests take more scripts, and scripts that call each other must end. */
const MAX_STEPS = 300;

type Context = Pick<Launch, 'folder' | 'variables'>;

/** The starts of runners in a package's scripts, those of `test` first. */
export function launchesOf({ scripts, folder: home }: PackageJson): Launch[] {
  let steps = 0;

  const inScript = (name: string, args: Words, outer: Words, open: Words): Launch[] => {
    if (open.includes(name) || steps++ > MAX_STEPS) return [];
    return stepsOf(scripts.get(name) ?? '', home, args).flatMap(({ words, folder, ...step }) => {
      const variables = [...outer, ...step.variables];
      const called = (folder === home ? callsOf(words, home) : []).flatMap((call) =>
        namesLike(call.name, scripts).flatMap((each) =>
          inScript(each, call.args, [...variables, ...call.variables], [...open, name]),
        ),
      );
      return called.length > 0
        ? called
        : launchOf(words, { folder, variables }).map((launch) => ({
            ...launch,
            script: name,
            entry: open[0] ?? name,
          }));
    });
  };

  const names = [...scripts.keys()].filter(
    (name) => TEST_SCRIPT.test(name) && !NOT_A_RUN.test(name),
  );
  const rankOf = (name: string): number => (name === 'test' ? 0 : /cov|[:-]ci/.test(name) ? 2 : 1);
  return names.sort((a, b) => rankOf(a) - rankOf(b)).flatMap((name) => inScript(name, [], [], []));
}

/** The commands of a script that run inside the repository. The last gets the script's arguments. */
function stepsOf(script: string, home: string, args: Words): (Context & { words: Words })[] {
  const exported: string[] = [];
  return invocationsOf(script, home).flatMap(({ words, variables, folder }, at, { length }) => {
    if (words[0] === 'export') exported.push(...words.filter(isAssignment));
    if (folder === undefined || folder.startsWith('..')) return [];
    const all = at === length - 1 ? [...words, ...args] : words;
    return { words: all, folder, variables: [...exported, ...variables] };
  });
}

/** The scripts of the same package that a command may run. */
function callsOf(words: Words, home: string): { name: string; args: Words; variables: Words }[] {
  if (!words.some((word) => RUNS_SCRIPTS.test(word))) return [];
  const isList = words.some((word) => /^(?:run-[sp]|npm-run-all|concurrently)$/.test(word));
  const argsAfter = (at: number): Words => {
    const given = isList || at === -1 ? [] : words.slice(at + 1);
    // npm keeps the options before `--` for itself.
    return words.includes('npm') ? given.slice(given.indexOf('--') + 1 || given.length) : given;
  };
  return actionsOf(commandLine(...words), home)
    .filter((one) => one.kind === 'task' && one.runner === 'npm' && !one.member)
    .filter(({ folder }) => folder === home)
    .map(({ name }) => {
      const at = words.indexOf(name);
      const variables = words.slice(0, Math.max(at, 0)).filter(isAssignment);
      return { name, args: argsAfter(at), variables };
    });
}

function namesLike(pattern: string, scripts: PackageJson['scripts']): string[] {
  const start = pattern.replace(/\*+$/, '');
  if (start === pattern) return scripts.has(pattern) ? [pattern] : [];
  return [...scripts.keys()].filter((name) => name.startsWith(start) && !NOT_A_RUN.test(name));
}

function launchOf(words: Words, context: Context): Launch[] {
  const [first = ''] = words;
  const isKept = LOADS_VARIABLES.test(first);
  const last = isKept || WRAPPER.test(first) ? words.length : 1;
  for (let at = 0; at < last; at++) {
    const before = words.slice(0, at);
    const start = startOf(words.slice(at));
    if (!start) continue;
    if (/^(?:npm|pnpm|yarn|bun)$/.test(first) && before.some((word) => LEAVES_PACKAGE.test(word)))
      break;
    const variables = variablesOf([...context.variables, ...before.filter(isAssignment)]);
    const program = [...(isKept ? before : []), ...start.program];
    return [{ ...context, ...start, program, variables }];
  }
  return [];
}

function startOf(words: Words): Pick<Launch, 'runner' | 'program' | 'args'> | undefined {
  const [path = '', ...rest] = words;
  const first = path.replace(/^.*node_modules\/\.bin\//, '');
  if (first === 'borp') return { runner: 'node:test', program: ['node'], args: BORP_ARGS };
  if (first === 'node' || first === 'tsx') {
    if (rest.includes('--test')) return { runner: 'node:test', program: [first], args: rest };
    const [file = ''] = argumentsOf(rest, NODE_GRAMMAR).operands;
    const runner = PROGRAMS.get(nameOf(file).replace(/\.[cm]?js$/, ''));
    const at = rest.indexOf(file);
    const { options } = argumentsOf(rest.slice(0, at), NODE_GRAMMAR);
    return runner
      ? { runner, program: [first, ...options, file], args: rest.slice(at + 1) }
      : undefined;
  }
  const length = PROGRAMS.has(first) ? 0 : 1;
  const program = [first, ...rest.slice(0, length)];
  const runner = PROGRAMS.get(program.join(' '));
  return runner ? { runner, program, args: rest.slice(length) } : undefined;
}
