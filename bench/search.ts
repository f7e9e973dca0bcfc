import { appendFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { queryOf } from './doors/rounds.ts';
import { TOOL_OPTIONS } from './graph-tools.ts';
import { tasksOfCommits } from './localisation/tasks.ts';
import { type Command, outputOf, race } from './measure.ts';
import { inSettledClone, trackedFiles } from './repository.ts';
import { count, machine, printHeader, printRow, ratio, time } from './table.ts';

/*
 * npm run bench -- search [--rounds <n>] [--cli <codegenie.js>] <repository>…
 * Times `search` and `context compile` in a scratch clone, beside a Node that does nothing. Each round has
 * another commit's message as its goal, and the first words of that as its query.
 */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cli: TOOL_OPTIONS.cli, rounds: { type: 'string', default: '9' } },
});
const rounds = Number(values.rounds);

console.log(machine());
printHeader([
  'Repository',
  'Files',
  'Node',
  'Search',
  'Times',
  'Compile',
  'Times',
  'First search',
  'First compile',
  'Edit and search',
]);
for (const given of positionals)
  await inSettledClone(resolve(given), (root) => measure(given, root));

function measure(clone: string, root: string): void {
  const tasks = tasksOfCommits(root, rounds + 1);
  const run = (...args: string[]): Command => ({
    cwd: root,
    args: [values.cli, ...args, '--json'],
  });
  const inTurn = (commandOf: (text: string) => Command): (() => Command[]) => {
    let turn = 0;
    return () => [commandOf(tasks[turn++ % tasks.length]?.text ?? 'parse')];
  };
  const search = inTurn((text) => run('search', queryOf(text)));
  const compile = inTurn((text) => run('context', 'compile', `--goal=${text}`));
  const once = (commands: readonly Command[]): string => {
    const start = performance.now();
    for (const command of commands) outputOf(command);
    return `${((performance.now() - start) / 1000).toFixed(1)} s`;
  };
  outputOf(run('graph', 'build'));
  const first = [once(search()), once(compile())];
  const current = race({ node: { args: ['-e', '0'] }, search, compile }, rounds);
  const edit = (): Command[] => {
    appendFileSync(join(root, tasks[0]?.files[0] ?? 'README.md'), '\n');
    return search();
  };
  const timed = [current.search, current.compile].flatMap((each) => [
    time(each),
    ratio(each, current.node),
  ]);
  printRow([
    basename(clone),
    count(trackedFiles(root).length),
    time(current.node),
    ...timed,
    ...first,
    time(race({ edit }, rounds).edit),
  ]);
}
