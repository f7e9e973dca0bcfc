import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isProductSource, mainLanguage, sourcesIn } from '../language.ts';
import { git, trackedFiles } from '../repository.ts';

/** A text, a state of a repository, and the files that were changed for it. */
export interface Task {
  readonly id: string;
  readonly group: string;
  readonly clone: string;
  readonly commit: string;
  readonly text: string;
  readonly files: readonly string[];
}

const MAX_COMMITS = 3000;
const MIN_WORDS = 5;
const HOUSEKEEPING = /^(?:chore|docs?|build|ci|release|revert|bump|v?\d)/i;

/** Each line has `id`, `repo`, `commit`, `text` and `files`. A clone is at `<clones>/<repo>`. */
export function tasksIn(file: string, clones: string): Task[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .map((task) => ({ ...task, group: basename(file), clone: join(clones, task.repo) }));
}

/** The latest commits that change one file of product code, with their messages, at their parents. */
export function tasksOfCommits(clone: string, count: number): Task[] {
  const language = mainLanguage(trackedFiles(clone));
  const format = '--format=%x01%H %P%x02%B%x02';
  const log = git(clone, [
    'log',
    '--no-merges',
    '--no-renames',
    '--name-status',
    format,
    `-${MAX_COMMITS}`,
  ]);
  const tasks = log.split('\x01').flatMap((entry) => {
    const [ids = '', text = '', changes = ''] = entry.split('\x02');
    const [id = '', commit] = ids.split(' ');
    const paths = Array.from(changes.matchAll(/^\w\t(.*)$/gm), ([, path = '']) => path);
    const files = sourcesIn(language, paths).filter(isProductSource);
    const isTask =
      files.length === 1 &&
      changes.includes(`M\t${files[0]}\n`) &&
      text.trim().split(/\s+/).length >= MIN_WORDS &&
      !HOUSEKEEPING.test(text);
    return isTask && commit
      ? { id: id.slice(0, 7), group: basename(clone), clone, commit, text, files }
      : [];
  });
  return tasks.slice(0, count);
}
