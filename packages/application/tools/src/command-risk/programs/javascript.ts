import { hasOption, operandsOf, splitAtOperand, valuesOf } from '../arguments.ts';
import {
  type Context,
  each,
  type Reader,
  type Readers,
  type Reading,
  riskByVerb,
} from '../reading.ts';
import { building, byVerb, runningTasks } from './builders.ts';

const MANAGER_VALUED =
  /^(?:-[CF]|--(?:workspace|prefix|loglevel|dir|cwd|filter|reporter|registry))$/;
const NPM_VALUED = new RegExp(`^-w$|${MANAGER_VALUED.source}`);
const NODE_VALUED =
  /^(?:-[rC]|--(?:require|import|loader|experimental-loader|conditions|env-file|tsconfig|project|test-reporter|test-name-pattern))$/;
/** Those that start tests, which Yarn may have with no `node_modules`. */
const LAUNCHERS = /^(?:node|tsx|jest|vitest|(?:_|ts-)?mocha|react-scripts|craco|dotenvx?|env-cmd)$/;

const VERBS = {
  dependency_install:
    'install i ci add remove rm uninstall update up upgrade dedupe rebuild prune link dlx create init',
  network: 'view info show search outdated audit ping',
  publish: 'publish unpublish deprecate dist-tag owner access npm',
  credential_access: 'login adduser token whoami config get',
  git_write: 'version',
  // Yarn and pnpm load code that the project names, whatever they are asked.
  build_test: 'ls list why explain root bin pack',
};

/** `npx` and its like download a program that the project lacks, and do not ask where there is no terminal. */
function executing(args: readonly string[], mayDownload: (program: string) => boolean): Reading {
  const [options, words] = splitAtOperand(args, /^(?:-[pcw]|--(?:package|call|workspace))$/);
  const script = valuesOf(options, '-c', '--call')[0];
  if (script !== undefined || hasOption(options, '--shell-mode'))
    return { risk: 'unknown', script };
  const packages = valuesOf(options, '-p', '--package');
  const isBarred = options.some((word) => /^--(?:no|no-install|offline)$/.test(word));
  const isFetched = !isBarred && (packages.length > 0 || mayDownload(words[0] ?? ''));
  const risk = isFetched ? 'dependency_install' : 'build_test';
  return { risk, prefix: [...packages, ...words.slice(0, 1)], runs: [words] };
}

const npx: Reader = (args, { isInstalled }) => executing(args, (program) => !isInstalled(program));

function managing(
  manager: string,
  [verb = 'install', ...rest]: readonly string[],
  context: Context,
): Reading {
  if (verb === 'workspace') return managing(manager, rest.slice(1), context);
  if (verb === 'exec' || verb === 'x')
    return manager === 'npm' || manager === 'bun'
      ? npx(rest, context)
      : executing(rest, () => false);
  if (/^run(?:-script)?$/.test(verb))
    return running(manager, splitAtOperand(rest, valuedIn(manager))[1], context);
  const risk = riskByVerb(verb, VERBS);
  if (!risk) return running(manager, [verb === 't' ? 'test' : verb, ...rest], context);
  const named = /^(?:dlx|create|init)$/.test(verb) ? operandsOf(rest).slice(0, 1) : [];
  const where = hasOption(rest, '-g', '--global') ? ['--global'] : [];
  return {
    ...building(rest),
    risk,
    prefix: [/^(?:i|ci|add)$/.test(verb) ? 'install' : verb, ...named, ...where],
  };
}

/** All but npm also take a program's name for a script's. */
function running(
  manager: string,
  words: readonly string[],
  { isInstalled, kindOf }: Context,
): Reading {
  const [task = 'test', ...more] = words;
  const script = { ...runningTasks([task], more), prefix: ['run', task] };
  const isScript = manager === 'npm' || (script.risk === 'build_test' && more.length === 0);
  if (!isScript && (isInstalled(task) || LAUNCHERS.test(task)))
    return executing(words, () => false);
  if (manager === 'bun' && kindOf(task) === 'file') return { ...building(more), source: task };
  return script;
}

function valuedIn(manager: string): RegExp {
  return manager === 'npm' ? NPM_VALUED : MANAGER_VALUED;
}

function managerNamed(manager: string): Reader {
  return (args, context) => {
    const [options, words] = splitAtOperand(args, valuedIn(manager));
    if (/^(?:-v|--version)$/.test(args.join(' '))) return building([]);
    const end = args.includes('--') ? args.indexOf('--') : undefined;
    const own = manager === 'npm' ? args.slice(0, end) : options;
    const isGlobal = hasOption(options, '-g', '--global');
    return {
      ...managing(manager, isGlobal ? [...words, '--global'] : words, context),
      folder: valuesOf(own, '-C', '--dir', '--cwd', '--prefix').at(-1),
    };
  };
}

const node: Reader = (args) => {
  const [options, [source, ...rest]] = splitAtOperand(args, NODE_VALUED);
  if (options.join() === '-v') return { risk: 'read_only' };
  if (hasOption(options, '-e', '-p') || options.some((word) => /^--(?:eval|print)\b/.test(word)))
    return { risk: 'unknown' };
  if (options.includes('--run')) return runningTasks([source ?? ''], rest);
  if (options.includes('--test')) return building(args);
  return source && source !== '-'
    ? { ...building([...options, ...rest]), source }
    : { risk: 'unknown' };
};

export const JAVASCRIPT_PROGRAMS: Readers = {
  ...Object.fromEntries(['npm', 'pnpm', 'yarn', 'bun'].map((name) => [name, managerNamed(name)])),
  ...each('npx bunx', npx),
  ...each('node tsx ts-node', node),
  pnpx: (args) => executing(args, () => true),
  deno: byVerb({
    build_test: 'test check lint fmt',
    dependency_install: 'add install run',
    publish: 'publish',
  }),
};
