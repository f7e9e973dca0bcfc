// https://mise.jdx.dev/tasks/task-discovery.html
import { groupBy } from '@codegenie/contracts';
import { ownFiles } from '../own-files.ts';
import type { Source } from '../source.ts';
import { at, entries, isTrue, texts } from '../syntax/fields.ts';
import { parseToml } from '../syntax/toml.ts';
import type { Task, TaskRunner, TaskSet } from './runner.ts';

export const miseConfigs: readonly string[] = ['**/{,.}mise.toml', '**/{,.}mise/config.toml'];

const SCRIPTS = ['**/{,.}mise{-,/}tasks/**'];

/** The project's folder, then the path below the task folder if the file is in one. */
const LOCATION = /^(?:(.*?)\/)??(?:\.config\/)?\.?mise(?:[-/]tasks\/(.+)|(?:\/config)?\.toml)$/;

/** A judgment: room for the shebang and the `#MISE` lines under it. */
const HEADER_BYTES = 1024;

export const mise: TaskRunner = {
  invocation: ['mise', 'run'],
  files: [...miseConfigs, ...SCRIPTS],
  async read(source) {
    const paths = [miseConfigs, SCRIPTS].flatMap((globs) => ownFiles(source, globs));
    const sets: TaskSet[] = [];
    for (const [path, files] of groupBy(paths, (file) => LOCATION.exec(file)?.[1] ?? '.')) {
      const tasks = (await Promise.all(files.map((file) => tasksIn(source, file)))).flat();
      // Without tasks, the file only pins versions.
      if (tasks.length > 0) sets.push({ path, source: files[0], tasks });
    }
    return sets;
  },
};

async function tasksIn(source: Source, path: string): Promise<Task[]> {
  const script = LOCATION.exec(path)?.[2];
  if (script && !script.endsWith('.toml')) return scriptTask(source, path, script);
  const file = await source.read(path, parseToml);
  return entries(script ? file : at(file, 'tasks'))
    .filter(([, task]) => !isTrue(at(task, 'hide')))
    .map(([name, task]) => ({ name, body: texts(at(task, 'run') ?? task), source: path }));
}

/** A snapshot has no file modes, so the shebang stands for the executable bit. */
async function scriptTask(source: Source, path: string, script: string): Promise<Task[]> {
  const header = await source.peek(path, HEADER_BYTES);
  if (!header.startsWith('#!') || /MISE\]? +hide *= *true/.test(header)) return [];
  const name = script.replace(/\.\w+$/, '').replace(/\/_default$/, '');
  return [{ name: name.replaceAll('/', ':'), body: [], source: path }];
}
