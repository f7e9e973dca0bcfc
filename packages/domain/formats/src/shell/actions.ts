import { nameOf } from '../paths.ts';
import type { Action, ProgramReader, Runner } from './action.ts';
import { JAVASCRIPT_PROGRAMS } from './javascript-programs.ts';
import { allOptions, leadingOptions, optionOf } from './options.ts';
import { PYTHON_PROGRAMS } from './python-programs.ts';
import { folderFrom, invocationsOf } from './words.ts';

export type { Action, Runner };

/** A judgment: no real command has more programs that only start the next. */
const MAX_WRAPPERS = 6;

/** The options by which test runners and checkers take a file that they do not check. */
const SETTINGS =
  /^(?:-[cpro]|--(?:[\w-]*(?:config|ignore|exclude|output|report|setup)[\w-]*|project|require|import|rcfile|file|build|junitxml))$/i;

/** It only starts the command that follows its options and variables. */
function wrapper(valued = /^$/): ProgramReader {
  return (args, folder, run) => {
    const { rest } = leadingOptions(args, valued);
    const start = rest.findIndex((word) => !/^\w+=/.test(word));
    return start === -1 ? [] : run(rest.slice(start), folder);
  };
}

/** `folderOptions` and `fileOptions` are those that choose where its tasks are. */
function taskRunner(
  runner: Runner,
  folderOptions: readonly string[],
  fileOptions: readonly string[],
): ProgramReader {
  return (args, start) => {
    const valued = new RegExp(`^(?:${[...folderOptions, ...fileOptions].join('|')})$`);
    const parsed = allOptions(args, valued);
    // An option's value may also be joined to it, as in `-Cdocs`.
    const joined = args.find((word) => word.length > 2 && folderOptions.includes(word.slice(0, 2)));
    const folder = folderFrom(start, optionOf(parsed, ...folderOptions) ?? joined?.slice(2) ?? '.');
    const file = optionOf(parsed, ...fileOptions);
    const names = parsed.rest.filter((word) => !word.includes('='));
    // What follows a recipe of just may be its arguments.
    return (runner === 'just' ? names.slice(0, 1) : names).map((name) => ({
      kind: 'task',
      runner,
      name,
      folder,
      file,
    }));
  };
}

const shell: ProgramReader = (args, folder, run) => {
  const { options, rest } = leadingOptions(args, /^-[a-z]*o$/);
  const [name] = rest;
  if (!name) return [];
  const isInline = [...options.keys()].some((option) => /^-[a-z]*c$/.test(option));
  if (!isInline) return [{ kind: 'script', name, folder }];
  return invocationsOf(name, folder).flatMap((each) => run(each.words, each.folder));
};

const PROGRAMS = new Map<string, ProgramReader>(
  Object.entries({
    ...JAVASCRIPT_PROGRAMS,
    ...PYTHON_PROGRAMS,
    make: taskRunner('make', ['-C', '--directory'], ['-f', '--file', '--makefile']),
    just: taskRunner('just', ['-d', '--working-directory'], ['-f', '--justfile']),
    task: taskRunner('task', ['-d', '--dir'], ['-t', '--taskfile']),
    sh: shell,
    bash: shell,
    zsh: shell,
    source: shell,
    '.': shell,
    env: wrapper(/^-u$/),
    'cross-env': wrapper(),
    dotenv: wrapper(/^-[ecv]$/),
    exec: wrapper(),
    time: wrapper(),
    sudo: wrapper(/^-u$/),
    'xvfb-run': wrapper(),
    npx: wrapper(/^(?:-p|--package)$/),
    bunx: wrapper(),
    c8: wrapper(/^(?:-r|--reporter)$/),
    nyc: wrapper(/^(?:-r|--reporter)$/),
    echo: () => [],
    printf: () => [],
  }),
);

/** What a shell script does, in order, if it starts in `folder`. */
export function actionsOf(script: string, folder: string | undefined): Action[] {
  return invocationsOf(script, folder).flatMap((each) => read(each.words, each.folder, 0));
}

function read(words: readonly string[], folder: string | undefined, depth: number): Action[] {
  const [name, ...args] = words;
  if (!name || depth > MAX_WRAPPERS) return [];
  const isInstalled = /(?:node_modules\/\.bin|venv\/bin|^\/usr\/bin|^\/bin)\//.test(name);
  const program = (isInstalled ? nameOf(name) : name).replace(/^(python)[\d.]+$/, '$1');
  const reader = PROGRAMS.get(program);
  if (reader) return reader(args, folder, (inner, where) => read(inner, where, depth + 1));
  if (program.includes('/')) return [{ kind: 'script', name, folder }];
  return [{ kind: 'program', name: program, folder, operands: allOptions(args, SETTINGS).rest }];
}
