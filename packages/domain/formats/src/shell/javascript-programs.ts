import type { Action, ProgramReader } from './action.ts';
import { allOptions, leadingOptions, optionOf, optionsAfter, type Parsed } from './options.ts';
import { folderFrom, invocationsOf } from './words.ts';

const NPM_VALUED = /^(?:-[wC]|--(?:workspace|prefix|loglevel))$/;
const MANAGER_VALUED = /^(?:-[CF]|--(?:dir|cwd|filter|reporter|loglevel|workspace-concurrency))$/;
const NODE_VALUED =
  /^(?:-[rCepc]|--(?:require|import|loader|experimental-loader|conditions|env-file|eval|print|run|tsconfig|project|config|test-reporter|test-name-pattern))$/;

/** What npm runs as a script without `run`. */
const NPM_SHORTHANDS = new Map([
  ...['test', 't', 'tst'].map((alias) => [alias, 'test'] as const),
  ...['start', 'stop', 'restart'].map((name) => [name, name] as const),
]);

/** A manager's own commands, which come before a script of the same name. */
const SHARED =
  'add|audit|config|create|dedupe|dlx|info|init|install|link|outdated|pack|patch|remove|unlink|up|why';
const BUILT_IN = {
  pnpm: new RegExp(
    `^(?:${SHARED}|i|ci|deploy|env|fetch|import|list|ls|prune|publish|rebuild|setup|store|update|version)$`,
  ),
  yarn: new RegExp(
    `^(?:${SHARED}|cache|constraints|global|npm|plugin|publish|rebuild|set|upgrade|version|workspaces)$`,
  ),
  bun: new RegExp(`^(?:${SHARED}|i|ci|build|pm|publish|test|update|upgrade)$`),
};

const npm: ProgramReader = (args, folder, run) => {
  const parsed = allOptions(args, NPM_VALUED);
  const [verb = '', script] = parsed.rest;
  if (verb === 'exec') return run(leadingOptions(args.slice(1), NPM_VALUED).rest, folder);
  const name = verb === 'run' || verb === 'run-script' ? script : NPM_SHORTHANDS.get(verb);
  if (!name) return [];
  const isEverywhere = optionOf(parsed, '--workspaces', '-ws', '--ws') !== undefined;
  const from = isEverywhere ? undefined : folderOf(parsed, folder);
  return [scriptOf(name, from, optionOf(parsed, '-w', '--workspace'))];
};

/** pnpm, Yarn and Bun run a script by its bare name, or else a program of that name. */
function manager(builtIn: RegExp): ProgramReader {
  return (args, start, run) => {
    const before = leadingOptions(args, MANAGER_VALUED);
    const [verb = ''] = before.rest;
    const hasVerb = /^(?:run|run-script|exec|x)$/.test(verb);
    const parsed = optionsAfter(before, hasVerb ? 1 : 0, MANAGER_VALUED);
    const [name] = parsed.rest;
    if (!name || builtIn.test(verb)) return [];
    const { folder, member } = selectionOf(parsed, start);
    const asProgram = run(parsed.rest, member ? undefined : folder);
    if (verb === 'exec' || verb === 'x') return asProgram;
    // The name of a script, such as `make`, says nothing of a program's tasks.
    return [scriptOf(name, folder, member), ...asProgram.filter(({ kind }) => kind !== 'task')];
  };
}

/** Which package a manager's options choose. The folder is undefined if they choose several. */
function selectionOf(
  parsed: Parsed,
  start: string | undefined,
): Record<'folder' | 'member', string | undefined> {
  const member = optionOf(parsed, '--filter', '-F');
  const isElsewhere = optionOf(parsed, '-r', '--recursive', '-w', '--workspace-root') !== undefined;
  return { member, folder: isElsewhere && !member ? undefined : folderOf(parsed, start) };
}

const yarn: ProgramReader = (args, folder, run) => {
  const plain = args[0] === 'workspace' ? ['--filter', ...args.slice(1)] : args;
  return manager(BUILT_IN.yarn)(plain, folder, run);
};

const bun: ProgramReader = (args, folder, run) => {
  if (args[0] === 'test') return run(['bun-test', ...args.slice(1)], folder);
  return manager(BUILT_IN.bun)(args, folder, run).map((action): Action => {
    const isFile = action.kind === 'task' && !action.member && /\.[cm]?[jt]sx?$/.test(action.name);
    return isFile ? { kind: 'script', name: action.name, folder: action.folder } : action;
  });
};

const node: ProgramReader = (args, folder, run) => {
  const parsed = leadingOptions(
    /^(?:watch|run)$/.test(args[0] ?? '') ? args.slice(1) : args,
    NODE_VALUED,
  );
  const script = optionOf(parsed, '--run');
  if (script) return [scriptOf(script, folder)];
  if (optionOf(parsed, '--test') !== undefined) return run(['node-test', ...parsed.rest], folder);
  const [name] = parsed.rest;
  const isInline = optionOf(parsed, '-e', '--eval', '-p', '--print') !== undefined;
  return name && !isInline ? [{ kind: 'script', name, folder, isNode: true }] : [];
};

/** https://github.com/bcomnes/npm-run-all2: each operand is a script, or a pattern for scripts. */
const runAll: ProgramReader = (args, folder) =>
  allOptions(args, /^--(?:max-parallel|npm-path)$/).rest.map((operand) =>
    scriptOf(operand.split(' ')[0] as string, folder),
  );

/** https://github.com/open-cli-tools/concurrently: each operand is a command line. */
const concurrently: ProgramReader = (args, folder, run) =>
  allOptions(args, /^(?:-[ncpsm]|--(?:names|prefix|prefix-colors|success|max-processes))$/)
    .rest.map((line) => line.replace(/^(npm|pnpm|yarn|bun):/, '$1 run '))
    .flatMap((line) => invocationsOf(line, folder))
    .flatMap((invocation) => run(invocation.words, invocation.folder));

export const JAVASCRIPT_PROGRAMS: Readonly<Record<string, ProgramReader>> = {
  npm,
  pnpm: manager(BUILT_IN.pnpm),
  yarn,
  bun,
  node,
  tsx: node,
  'ts-node': node,
  'babel-node': node,
  'vite-node': node,
  jiti: node,
  zx: node,
  deno: (args, folder, run) => (args[0] === 'run' ? node(args, folder, run) : []),
  'npm-run-all': runAll,
  'run-s': runAll,
  'run-p': runAll,
  concurrently,
};

function folderOf(parsed: Parsed, folder: string | undefined): string | undefined {
  return folderFrom(folder, optionOf(parsed, '-C', '--dir', '--cwd', '--prefix') ?? '.');
}

function scriptOf(name: string, folder: string | undefined, member?: string): Action {
  return { kind: 'task', runner: 'npm', name, folder, member };
}
