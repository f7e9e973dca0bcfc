import { uniqueBy } from '@codegenie/contracts';
import { type Command, commandLine, PURPOSES, type Purpose } from '../../command.ts';
import { isInside, relativePath } from '../../paths.ts';
import { type Declared, setsApplicationMain } from './declarations.ts';
import { declaresDependency } from './dependencies.ts';
import { blockOf } from './script.ts';

type Task = readonly [purpose: Purpose, name: string];

const JVM_PLUGIN =
  /^(?:java|java-library|java-gradle-plugin|application|war|groovy|groovy-gradle-plugin|scala|kotlin|kotlin-dsl|org\.jetbrains\.kotlin\.jvm|com\.android\.(?:application|library))$/;
const BASE_PLUGIN = /^(?:base|java-platform|org\.jetbrains\.kotlin\.multiplatform)$/;

const PLUGIN_TASKS: readonly (readonly [RegExp, Task])[] = [
  [/^com\.android\.(?:application|library)$/, ['lint', 'lint']],
  [/^com\.diffplug\.spotless$/, ['lint', 'spotlessCheck']],
  [/^com\.diffplug\.spotless$/, ['format', 'spotlessApply']],
  [/^org\.jlleitschuh\.gradle\.ktlint$/, ['lint', 'ktlintCheck']],
  [/^org\.jlleitschuh\.gradle\.ktlint$/, ['format', 'ktlintFormat']],
  [/^(?:io\.gitlab\.arturbosch|dev)\.detekt$/, ['lint', 'detekt']],
  [/^io\.spring\.javaformat$/, ['lint', 'checkFormat']],
  [/^io\.spring\.javaformat$/, ['format', 'format']],
  [/^org\.springframework\.boot$/, ['run', 'bootRun']],
  [/^io\.quarkus$/, ['run', 'quarkusDev']],
];

/** The tasks that a project's plugins are known to give it. */
export function tasksOf({ plugins, statements }: Declared): Task[] {
  const applies = (pattern: RegExp): boolean => plugins.some((id) => pattern.test(id));
  // A plugin that we cannot see into shows itself by the configurations that it creates.
  const configurations = statements
    .filter((statement) => declaresDependency(statement) && blockOf(statement) === 'dependencies')
    .map(({ head }) => head);
  const hasTest = applies(JVM_PLUGIN) || configurations.includes('testImplementation');
  const hasBase =
    hasTest ||
    applies(BASE_PLUGIN) ||
    configurations.some((name) => /^(?:api|implementation)$/.test(name));
  const tasks: (Task | false)[] = [
    hasBase && ['build', 'build'],
    hasTest && ['test', 'test'],
    hasBase && ['test', 'check'],
    ...PLUGIN_TASKS.map(([pattern, task]) => applies(pattern) && task),
    plugins.includes('application') && statements.some(setsApplicationMain) && ['run', 'run'],
  ];
  return tasks.filter((task) => task !== false);
}

/** Gradle runs a task in the folder's project and in every project below it that has the task. */
export function commandsOf(
  project: Declared,
  tasksBelow: readonly Task[],
  program: string,
): Command[] {
  const { build, folder, id, manifest } = project;
  const tasks = [...tasksOf(project), ...tasksBelow.filter(([purpose]) => purpose !== 'run')];
  // From a folder outside the build's, Gradle would not find the settings.
  const words = (task: string): string[] =>
    isInside(build.folder, folder)
      ? [task]
      : ['-p', relativePath(folder, build.folder), `${id}:${task}`];
  return uniqueBy(tasks, ([, task]) => task)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(([purpose, task]) => ({
      purpose,
      command: `${program} ${commandLine(...words(task))}`,
      source: manifest,
    }));
}

/** `check` runs more than the tests, so it follows `test`. */
function rankOf([purpose, task]: Task): number {
  return PURPOSES.indexOf(purpose) * 2 + Number(task === 'check');
}
