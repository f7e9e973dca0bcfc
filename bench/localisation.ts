import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { TOOL_OPTIONS } from './graph-tools.ts';
import { rankByBm25 } from './localisation/bm25.ts';
import { fitWeights } from './localisation/fit.ts';
import { type Task, tasksIn, tasksOfCommits } from './localisation/tasks.ts';
import { git, inScratchFolder } from './repository.ts';
import { printHeader, printRow } from './table.ts';

/*
 * npm run bench -- localisation [--tasks <file> --clones <folder> [--half odd|even]] [--count <n>]
 *   [--fit] [--list] [--cli <codegenie.js>] [<repository>…]
 * Checks out each task's commit in a scratch clone, compiles a context for its text, and sees where the
 * file that was changed ranks, beside plain BM25. A repository's tasks are its own commits. Lines count
 * from 1. `--list` prints each rank on standard error, and `--fit` the weights that suit these tasks best.
 */

interface File {
  readonly path: string;
  readonly role: string;
  readonly signals: Readonly<Record<string, number>>;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cli: TOOL_OPTIONS.cli,
    tasks: { type: 'string' },
    clones: { type: 'string', default: '.' },
    half: { type: 'string' },
    count: { type: 'string', default: '50' },
    fit: { type: 'boolean', default: false },
    list: { type: 'boolean', default: false },
  },
});

const isInHalf = (_: Task, at: number): boolean =>
  !values.half || (at % 2 === 0) === (values.half === 'odd');
const tasks = [
  ...(values.tasks ? tasksIn(values.tasks, resolve(values.clones)).filter(isInHalf) : []),
  ...positionals.flatMap((given) => tasksOfCommits(resolve(given), Number(values.count))),
];
const timeOf = ({ clone, commit }: Task): number =>
  Number(git(clone, ['show', '-s', '--format=%ct', commit]));
// In the order of their commits, so that each checkout changes little.
const inOrder = tasks.map((task) => ({ task, time: timeOf(task) })).sort((a, b) => a.time - b.time);
const results = await inScratchFolder((scratch) =>
  inOrder.map(({ task }) => attempt(task, scratch)),
);

printHeader(['Tasks', 'Count', 'First', 'In five', 'In ten', 'BM25: first', 'In five', 'In ten']);
for (const group of new Set(tasks.map((task) => task.group))) {
  const own = results.filter(({ task }) => task.group === group);
  const shares = (['ours', 'bm25'] as const).flatMap((tool) =>
    [1, 5, 10].map(
      (most) =>
        `${Math.round((100 * own.filter((each) => each[tool] <= most).length) / own.length)}%`,
    ),
  );
  printRow([group, String(own.length), ...shares]);
}
if (values.fit) {
  const examples = results.map(({ task, files }) => {
    const source = files.filter(({ role }) => role === 'source');
    return {
      files: source.map(({ signals }) => signals),
      answer: source.findIndex(({ path }) => task.files.includes(path)),
    };
  });
  console.log(fitWeights(examples.filter(({ answer }) => answer !== -1)));
}

function attempt(
  task: Task,
  scratch: string,
): { task: Task; files: File[]; ours: number; bm25: number } {
  const root = join(scratch, basename(task.clone));
  if (!existsSync(root))
    git(scratch, ['clone', '--quiet', '--shared', '--no-checkout', task.clone, root]);
  git(root, ['checkout', '--quiet', '--force', '--detach', task.commit]);
  const budget = values.fit ? '1000000' : 'medium';
  const args = [values.cli, 'context', 'compile', '--goal-file', '-', '--budget', budget, '--json'];
  const output = execFileSync(process.execPath, args, {
    cwd: root,
    input: task.text,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const files: File[] = JSON.parse(output).relevantFiles;
  const rankIn = (paths: readonly string[]): number =>
    paths.findIndex((path) => task.files.includes(path)) + 1 || Infinity;
  const [ours, bm25] = [rankIn(files.map(({ path }) => path)), rankIn(rankByBm25(root, task.text))];
  if (values.list) console.error(task.id, ours, bm25);
  return { task, files, ours, bm25 };
}
