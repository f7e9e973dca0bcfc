import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { editSites, type Site } from './graph/edit-sites.ts';
import { addStatement } from './graph/edits.ts';
import { TOOL_OPTIONS } from './graph-tools.ts';
import { tasksOfCommits } from './localisation/tasks.ts';
import { type Command, type Contender, race } from './measure.ts';
import { git, inScratchFolder, trackedFiles } from './repository.ts';
import { count, machine, printHeader, printRow, time } from './table.ts';

/*
 * npm run bench -- hook [--rounds <n>] [--cli <codegenie.js>] <repository>…
 * Times `agent hook` as Claude Code calls it, in a scratch clone. Each call is of a new conversation,
 * so that the cooldown answers none.
 */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cli: TOOL_OPTIONS.cli, rounds: { type: 'string', default: '9' } },
});
const rounds = Number(values.rounds);

console.log(machine());
printHeader(['Repository', 'Files', 'Node', 'Prompt', 'Ordinary file', 'Most imported file']);
for (const given of positionals) await inScratchFolder((root) => measure(resolve(given), root));

function measure(clone: string, root: string): void {
  git(root, ['clone', '--quiet', '--shared', clone, '.']);
  let serial = 0;
  const hook = (payload: object): Command => ({
    cwd: root,
    args: [values.cli, 'agent', 'hook'],
    input: JSON.stringify({ session_id: `${serial++}`, cwd: root, ...payload }),
  });
  const afterEdit = (site: Site): Command => {
    const file_path = join(root, site.path);
    writeFileSync(file_path, addStatement(readFileSync(file_path, 'utf8'), site, serial));
    return hook({ hook_event_name: 'PostToolUse', tool_name: 'Edit', tool_input: { file_path } });
  };
  const sites = editSites(root, 2 * (rounds + 1));
  const everyOther = (parity: number): Site[] => sites.filter((_, at) => at % 2 === parity);
  const medians = race(
    {
      node: { args: ['-e', '0'] },
      prompt: inTurn(tasksOfCommits(root, rounds + 1), ({ text }) =>
        hook({ hook_event_name: 'UserPromptSubmit', prompt: text }),
      ),
      ordinary: inTurn(everyOther(1), afterEdit),
      popular: inTurn(everyOther(0), afterEdit),
    },
    rounds,
  );
  printRow([
    basename(clone),
    count(trackedFiles(root).length),
    ...Object.values(medians).map(time),
  ]);
}

function inTurn<Item>(items: readonly Item[], commandOf: (item: Item) => Command): Contender {
  let turn = 0;
  return () => [commandOf(items[turn++ % items.length] as Item)];
}
