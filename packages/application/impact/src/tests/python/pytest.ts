import { unique } from '@codegenie/contracts';
import { foldersUpFrom, isInside } from '@codegenie/formats/paths';
import { invocationOf, type Toolchain } from '@codegenie/formats/python';
import { invocationsOf, isAssignment } from '@codegenie/formats/shell';
import { argumentsOf, type Grammar, holdsSecret, variablesOf } from '../arguments.ts';
import { operandOf, type Suite, type Words } from '../suite.ts';

export const PYTEST_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml'];

const GRAMMAR: Grammar = {
  valued:
    /^(?:-[ckmnoprW]|--(?:cov(?:-(?:report|config|fail-under|context))?|ignore(?:-glob)?|deselect|rootdir|confcutdir|basetemp|import-mode|junit-?xml|maxfail|durations|tb|color|capture|dist|numprocesses|timeout|reruns|ds|asyncio-mode|log-[\w-]+|override-ini|config-file))$/,
  dropped: /^(?:-f|--(?:cov.*|looponfail|pdb|lf|last-failed|sw|stepwise|testmon|snapshot-update))$/,
};

/** pytest takes these for the start of a test's name or its parameters, and has no escape. */
const SELECTS = /\[|::/;

/** It runs in `folder`, and its tests and settings are in `home`. */
export function pytestSuite(folder: string, toolchain: Toolchain, home: string): Suite {
  const task = toolchain.project.folder === folder ? taskOf(toolchain) : undefined;
  const { options, operands } = argumentsOf(task?.args ?? [], GRAMMAR);
  const start = [...programOf(toolchain), ...options];
  const targetOf = (path: string): string =>
    foldersUpFrom(operandOf(folder, path)).find((above) => !SELECTS.test(above)) ?? '.';
  return {
    runner: 'pytest',
    folder,
    variables: variablesOf(task?.variables ?? []),
    whole:
      operands.length > 0 ? undefined : [...start, ...(home === folder ? [] : [targetOf(home)])],
    some: (paths) => [...start, ...outermost(unique(paths.map(targetOf)))],
    cases(path, cases) {
      const target = targetOf(path);
      // The tests of any other class may be collected only through those that inherit from it.
      const hasIds =
        target.endsWith('.py') &&
        cases.every(({ within }) => within.every((name) => name.startsWith('Test')));
      return hasIds
        ? [...start, ...cases.map(({ name, within }) => [target, ...within, name].join('::'))]
        : [...start, target, '-k', cases.map(({ name }) => name).join(' or ')];
    },
  };
}

/** Given a folder and a file in it, some versions run only the file. */
function outermost(targets: readonly string[]): string[] {
  const folders = targets.filter((target) => !target.endsWith('.py'));
  return targets.filter(
    (target) => !folders.some((one) => one !== target && isInside(one, target)),
  );
}

function programOf(toolchain: Toolchain): Words {
  const { words, declaration } = invocationOf(toolchain, 'pytest');
  const isActive = words.length === 1 || (toolchain.installer.name === 'hatch' && !declaration);
  return isActive ? ['python', '-m', 'pytest'] : words;
}

/** How the project's task named `test` starts pytest. */
function taskOf({ project }: Toolchain): { args: Words; variables: Words } | undefined {
  const invocations = project.manifests
    .flatMap(({ tasks = [] }) => tasks)
    .filter(({ name, folder }) => /^tests?$/.test(name) && folder === undefined)
    .flatMap(({ runs = '' }) => invocationsOf(runs, '.'));
  const found = invocations.find(({ words, folder }) => folder === '.' && words.includes('pytest'));
  if (!found || holdsSecret([...found.variables, ...found.words])) return undefined;
  const at = found.words.indexOf('pytest');
  return {
    args: found.words.slice(at + 1),
    variables: [...found.variables, ...found.words.slice(0, at).filter(isAssignment)],
  };
}
