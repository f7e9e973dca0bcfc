import { uniqueBy } from '@codegenie/contracts';
import { ownFiles } from '../own-files.ts';
import { folderOf, resolvePath } from '../paths.ts';
import type { Parser, Source } from '../source.ts';
import type { Task, TaskSet } from './runner.ts';

/** A judgment, for one folder's tasks. Files that include each other twice over multiply. */
const MAX_INCLUDES = 200;

export interface Include {
  /** Relative paths, of which the first to exist is read. */
  readonly candidates: readonly string[];
  /** What goes before the names of its tasks. */
  readonly prefix: string;
  readonly excludes?: readonly string[];
}

export interface TaskFile {
  readonly tasks: readonly Task[];
  readonly includes: readonly Include[];
}

export interface TaskFormat {
  /** The names that the tool looks for in a folder, in its order. */
  readonly names: readonly string[];
  readonly parse: Parser<TaskFile>;
  /** Set if an include is relative to the first file, and not to the one that names it. */
  readonly includesFromTop?: boolean;
}

export function inAnyFolder(names: readonly string[]): string[] {
  return names.map((name) => `**/${name}`);
}

/** The tasks of each folder that has the tool's file, with those of the files that it includes. */
export async function readTaskSets(source: Source, format: TaskFormat): Promise<TaskSet[]> {
  const parsed = new Map<string, TaskFile | undefined>();
  const read = async (path: string): Promise<TaskFile | undefined> => {
    if (!parsed.has(path)) parsed.set(path, await source.read(path, format.parse));
    return parsed.get(path);
  };
  const sets: TaskSet[] = [];
  for (const file of uniqueBy(ownFiles(source, inAnyFolder(format.names)), folderOf)) {
    const path = folderOf(file);
    const top = firstOf(source, path, format.names) ?? file;
    sets.push({ path, source: top, tasks: await tasksFrom(top, { source, format, read }) });
  }
  return sets;
}

interface Reader {
  readonly source: Source;
  readonly format: TaskFormat;
  read(path: string): Promise<TaskFile | undefined>;
}

function tasksFrom(top: string, { source, format, read }: Reader): Promise<Task[]> {
  let included = 0;
  const visit = async (path: string, chain: readonly string[]): Promise<Task[]> => {
    const file = await read(path);
    let tasks = [...(file?.tasks ?? [])];
    for (const include of file?.includes ?? []) {
      const next = firstOf(
        source,
        folderOf(format.includesFromTop ? top : path),
        include.candidates,
      );
      if (!next || chain.includes(next)) continue;
      included += 1;
      if (included > MAX_INCLUDES) break;
      tasks = tasks.concat(asIncluded(await visit(next, [...chain, next]), include));
    }
    return tasks;
  };
  return visit(top, [top]).finally(() => {
    if (included > MAX_INCLUDES)
      source.warn(top, `more than the limit of ${MAX_INCLUDES} includes`);
  });
}

function asIncluded(tasks: readonly Task[], { prefix, excludes }: Include): Task[] {
  return tasks
    .filter(({ name }) => !excludes?.includes(name))
    .map((task) => ({ ...task, name: prefix + task.name }));
}

function firstOf(source: Source, folder: string, names: readonly string[]): string | undefined {
  return names.map((name) => resolvePath(folder, name)).find(source.has);
}
