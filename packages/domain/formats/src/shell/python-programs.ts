import type { Action, ProgramReader, Runner } from './action.ts';
import { leadingOptions, optionOf, optionsAfter } from './options.ts';
import { folderFrom } from './words.ts';

const PYTHON_VALUED = /^(?:-[cWX]|--(?:source|rcfile|omit|include|data-file|context))$/;
const RUN_VALUED =
  /^(?:-[pCw]|--(?:python|with|with-requirements|with-editable|group|only-group|no-group|extra|package|project|directory|env-file|index|resolution|venv))$/;

const python: ProgramReader = (args, folder, run) => {
  const parsed = leadingOptions(args, PYTHON_VALUED);
  const [name] = parsed.rest;
  if (!name || parsed.options.has('-c') || parsed.options.has('-')) return [];
  if (!parsed.options.has('-m')) return [{ kind: 'script', name, folder }];
  return [{ kind: 'module', name, folder }, ...run(parsed.rest, folder)];
};

/** `uv run` and its like start a task of their own, a program of the project, or any other. */
function environment(...runners: readonly Runner[]): ProgramReader {
  return (args, start, run) => {
    const before = leadingOptions(args, RUN_VALUED);
    if (before.rest[0] !== 'run') return [];
    const parsed = optionsAfter(before, 1, RUN_VALUED);
    const { options, rest } = parsed;
    const folder = folderFrom(start, optionOf(parsed, '--directory', '-C') ?? '.');
    const [name] = rest;
    if (!name) return [];
    if (options.has('-m')) return python(['-m', ...rest], folder, run);
    if (name.endsWith('.py')) return [{ kind: 'script', name, folder }];
    const project = options.has('--package')
      ? undefined
      : folderFrom(folder, optionOf(parsed, '--project') ?? '.');
    const tasks = runners.map(
      (runner): Action => ({ kind: 'task', runner, name, folder: project }),
    );
    return [...tasks, ...run(rest, folder)];
  };
}

export const PYTHON_PROGRAMS: Readonly<Record<string, ProgramReader>> = {
  python,
  coverage: (args, folder, run) => (args[0] === 'run' ? python(args.slice(1), folder, run) : []),
  uv: environment('entry'),
  poetry: environment('entry'),
  pipenv: environment(),
  pdm: environment('pdm', 'entry'),
  hatch: environment('hatch', 'entry'),
  poe(args, start) {
    const parsed = leadingOptions(args, /^(?:-C|--directory|--root)$/);
    const folder = folderFrom(start, optionOf(parsed, '-C', '--directory', '--root') ?? '.');
    return parsed.rest.slice(0, 1).map((name) => ({ kind: 'task', runner: 'poe', name, folder }));
  },
};
