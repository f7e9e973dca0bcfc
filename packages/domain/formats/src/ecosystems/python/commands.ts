import { uniqueBy } from '@codegenie/contracts';
import { type Command, commandLine, PURPOSES, type Purpose } from '../../command.ts';
import { purposeOf, taskCommand } from '../../named-task.ts';
import { folderOf, nameOf, relativePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { fileIn } from '../membership.ts';
import { CHECKERS, type Checker } from './checkers.ts';
import { runWords } from './installers.ts';
import type { Task } from './manifest.ts';
import { homeOf, isDevFile, twinOf } from './requirements-file.ts';
import { type Invocation, invocationOf, type Toolchain } from './toolchain.ts';

const INSTALL = {
  uv: ['uv', 'sync'],
  poetry: ['poetry', 'install'],
  pdm: ['pdm', 'install'],
  pipenv: ['pipenv', 'install', '--dev'],
  hatch: ['hatch', 'env', 'create'],
};

/** A project's own tasks come before the bare tools, since they carry its options. */
export function commandsOf(source: Source, toolchain: Toolchain): Command[] {
  const commands = [
    ...installCommands(source, toolchain),
    ...taskCommands(toolchain),
    ...buildCommands(toolchain),
    ...checkersInUse(source, toolchain),
    ...djangoCommands(toolchain),
  ];
  return uniqueBy(commands, ({ command }) => command).sort(
    (a, b) => PURPOSES.indexOf(a.purpose) - PURPOSES.indexOf(b.purpose),
  );
}

function command(purpose: Purpose, words: readonly string[], source: string): Command {
  return { purpose, command: commandLine(...words), source };
}

function installCommands(
  source: Source,
  { installer, project, isInstalled }: Toolchain,
): Command[] {
  const { folder, manifest, root, requirementsFiles } = project;
  if (installer.name !== 'pip') {
    const everyMember = root?.path === manifest ? ['--all-packages'] : [];
    return [command('install', [...INSTALL[installer.name], ...everyMember], installer.source)];
  }
  const files = requirementsFiles
    .map(({ path }) => path)
    .filter((path) => homeOf(path) === folder)
    .filter((path) => !path.endsWith('.in') || !source.has(twinOf(path)));
  const fromFile = (path: string): Command =>
    command('install', ['pip', 'install', '-r', relativePath(folder, path)], path);
  const forRunning = [
    ...files.filter((path) => !isDevFile(path)).map(fromFile),
    ...(isInstalled ? [command('install', ['pip', 'install', '-e', '.'], manifest)] : []),
  ];
  const forDevelopment = files.filter(isDevFile);
  return [
    ...together(forRunning[0], forDevelopment, folder),
    ...forRunning,
    ...forDevelopment.map(fromFile),
  ];
}

/** One command that also installs what the test and lint commands need. */
function together(
  plain: Command | undefined,
  devFiles: readonly string[],
  folder: string,
): Command[] {
  const named = (word: RegExp): string | undefined =>
    devFiles.find((path) => word.test(nameOf(path)));
  const file = named(/dev|local/) ?? named(/test/);
  if (!plain || !file) return [];
  return [
    { ...plain, command: `${plain.command} ${commandLine('-r', relativePath(folder, file))}` },
  ];
}

function buildCommands({ installer: { name }, project }: Toolchain): Command[] {
  const library = project.manifests.find(({ kind }) => kind === 'library');
  if (!library) return [];
  // `python -m build` is better known, but is a package that the project may not have.
  const pip = ['pip', 'wheel', '--no-deps', '--wheel-dir', 'dist', '.'];
  const words = name === 'pip' || name === 'pipenv' ? pip : [name, 'build'];
  return [command('build', words, library.path)];
}

function taskCommands(toolchain: Toolchain): Command[] {
  const poe = invocationOf(toolchain, 'poethepoet', 'poe');
  return toolchain.project.manifests.flatMap(({ tasks = [], path }) =>
    tasks.flatMap((task) => {
      const { runner, environment, name, runs } = task;
      const target = environment ? `${environment}:${name}` : name;
      const words = runner === 'poe' ? [...poe.words, name] : [runner, 'run', target];
      const own = {
        ...taskCommand({ name, words, runs, source: path }),
        purpose: purposeOfTask(task),
      };
      return runner === 'poe' ? [...prerequisites(poe), own] : [own];
    }),
  );
}

/** In `docs:build` and `test:run`, the environment says more than the script's name. */
function purposeOfTask({ environment, name }: Task): Purpose {
  const own = purposeOf(name);
  if (!environment || (own !== 'other' && own !== 'run' && own !== 'build')) return own;
  return purposeOf(environment);
}

/** Ruff can format too, but a project that has Black keeps Ruff for linting. */
function checkersInUse(source: Source, toolchain: Toolchain): Command[] {
  const byName = new Map(
    CHECKERS.map((one) => [one.name, checkerCommands(source, toolchain, one)]),
  );
  const hasBlack = Boolean(byName.get('black')?.length);
  return [...byName].flatMap(([name, commands]) =>
    name === 'ruff' && hasBlack ? commands.filter(({ purpose }) => purpose !== 'format') : commands,
  );
}

function checkerCommands(source: Source, toolchain: Toolchain, checker: Checker): Command[] {
  const { manifests } = toolchain.project;
  const settings = settingsOf(source, toolchain, checker);
  const invocation = invocationOf(toolchain, checker.name);
  // Needing a tool at run time, as its plugins do, is no sign of being checked with it.
  const declarer = toolchain.declared.find(
    ({ name, selection }) => name === checker.name && selection,
  );
  const evidence = settings ?? (checker.needsSettings ? undefined : declarer?.source);
  if (!evidence) return [];
  const needsTarget = checker.name === 'mypy' && !manifests.some((one) => one.hasMypyTargets);
  return [
    ...prerequisites(invocation),
    ...checker.uses.map(([purpose, ...words]) =>
      command(purpose, [...invocation.words, ...words, ...(needsTarget ? ['.'] : [])], evidence),
    ),
  ];
}

function settingsOf(source: Source, { project }: Toolchain, checker: Checker): string | undefined {
  const [ownFile] = (checker.files ?? []).flatMap(
    (name) => fileIn(source, project.folder, name) ?? [],
  );
  return (
    ownFile ?? project.manifests.find(({ configures }) => configures?.includes(checker.name))?.path
  );
}

function prerequisites({ install, declaration }: Invocation): Command[] {
  return declaration && install.length > 0 ? [command('install', install, declaration.source)] : [];
}

function djangoCommands({ installer, project: { folder, manage } }: Toolchain): Command[] {
  if (!manage) return [];
  const script = relativePath(folder, manage);
  const words = [...runWords(installer.name), 'python', script];
  // Django looks for tests below the current folder, unless it is given one.
  const start = folderOf(script) === '.' ? [] : [folderOf(script)];
  return [
    command('test', [...words, 'test', ...start], manage),
    command('run', [...words, 'runserver'], manage),
  ];
}
