// https://taskfile.dev/docs/reference/schema
import { at, entries, isFields, isTrue, list, text, texts } from '../syntax/fields.ts';
import { FormatError } from '../syntax/format-error.ts';
import { parseYaml } from '../syntax/yaml.ts';
import { TASKFILES } from './file-names.ts';
import { type Include, readTaskSets, type TaskFile } from './includes.ts';
import type { TaskRunner } from './runner.ts';

export const taskfile: TaskRunner = {
  invocation: ['task'],
  // An included file may have any name.
  files: ['**/*.{yml,yaml}'],
  read: (source) => readTaskSets(source, { names: TASKFILES, parse: parseTaskfile }),
};

export async function parseTaskfile(content: string, source: string): Promise<TaskFile> {
  const file = await parseYaml(content);
  if (!/^[23](?:\.|$)/.test(text(at(file, 'version')) ?? '3')) {
    throw new FormatError('unknown Taskfile version');
  }
  return {
    // A name with a wildcard is a pattern for names.
    tasks: publicEntries(at(file, 'tasks'))
      .filter(([name]) => !name.includes('*'))
      .map(([name, task]) => ({
        name,
        body: commandsOf(task),
        needs: list(at(task, 'deps')).flatMap((one) => texts(at(one, 'task') ?? one)),
        folder: text(at(task, 'dir')),
        source,
      })),
    includes: publicEntries(at(file, 'includes')).flatMap(([name, one]) => includeOf(name, one)),
  };
}

function publicEntries(map: unknown): [string, unknown][] {
  return entries(map).filter(([, entry]) => !isTrue(at(entry, 'internal')));
}

function commandsOf(task: unknown): string[] {
  return list(isFields(task) ? (task.cmds ?? task.cmd) : task).flatMap((command) => {
    const called = text(at(command, 'task'));
    return called ? `task ${called}` : texts(at(command, 'cmd') ?? command);
  });
}

function includeOf(name: string, include: unknown): Include[] {
  return texts(at(include, 'taskfile') ?? include).map((path) => ({
    candidates: [path, ...TASKFILES.map((file) => `${path}/${file}`)],
    prefix: isTrue(at(include, 'flatten')) ? '' : `${name}:`,
    excludes: texts(at(include, 'excludes')),
  }));
}
