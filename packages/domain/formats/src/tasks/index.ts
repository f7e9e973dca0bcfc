import { groupBy } from '@codegenie/contracts';
import type { Command } from '../command.ts';
import type { Tool } from '../ecosystems/package.ts';
import { taskCommands } from '../named-task.ts';
import { depthOf, folderOf } from '../paths.ts';
import type { Source } from '../source.ts';
import { buildSystemFiles, findBuildSystems } from './build-systems.ts';
import { just } from './just.ts';
import { make } from './make.ts';
import { mise } from './mise.ts';
import type { Task, TaskRunner } from './runner.ts';
import { taskfile } from './taskfile.ts';

export { readRuntimeVersions, runtimeFiles } from './runtime-versions.ts';

const runners: readonly TaskRunner[] = [make, just, taskfile, mise];

export const taskFiles: readonly string[] = [
  ...runners.flatMap(({ files }) => files),
  ...buildSystemFiles,
];

export interface FolderTasks {
  /** The folder to run the commands from. */
  readonly path: string;
  readonly tool: Tool;
  /** In the order of their purposes, and for each purpose the most general first. */
  readonly commands: Command[];
}

/** Task runners with their commands and build systems with none, the top-most first. */
export async function readTaskRunners(source: Source): Promise<FolderTasks[]> {
  const found = await Promise.all(runners.map((runner) => readRunner(source, runner)));
  const systems = findBuildSystems(source).map(
    (tool): FolderTasks => ({ path: folderOf(tool.source), tool, commands: [] }),
  );
  return [...found.flat(), ...systems].sort((a, b) => depthOf(a.path) - depthOf(b.path));
}

async function readRunner(source: Source, runner: TaskRunner): Promise<FolderTasks[]> {
  return (await runner.read(source)).map((set) => ({
    path: set.path,
    tool: { name: runner.invocation[0], source: set.source },
    commands: commandsOf(set.tasks, runner),
  }));
}

function commandsOf(tasks: readonly Task[], { invocation }: TaskRunner): Command[] {
  return taskCommands(
    [...groupBy(tasks, ({ name }) => name)].map(([name, definitions]) => {
      // A longer body would crowd the facts, and one that varies by platform has no single answer.
      const lines = definitions.flatMap(({ body }) =>
        body.flatMap((one) => one.trim().split('\n')),
      );
      const runs = lines.length === 1 ? lines[0] : undefined;
      return { name, words: [...invocation, name], runs, source: definitions[0].source };
    }),
  );
}
