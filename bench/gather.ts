import { appendFileSync, cpSync, realpathSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ROOT } from '../tools/workspace.ts';
import { after, CLI, type Contender, race } from './measure.ts';
import { inScratchFolder, trackedFiles } from './repository.ts';
import { writeSyntheticRepository } from './synthetic.ts';
import { count, machine, memory, printHeader, printRow, ratio, time } from './table.ts';

/*
 * npm run bench -- gather [--peer <stack-analyser's bin>] [--rounds <n>] <repository or number of files>…
 * Each repository is measured in a copy. A number stands for a generated one of that many files.
 */

const SDK = pathToFileURL(join(ROOT, 'packages/sdk/dist/index.js'));
const NODE: Contender = { args: ['-e', '0'] };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, rounds: { type: 'string', default: '9' } },
});
const rounds = Number(values.rounds);

const { node, help } = race({ node: NODE, help: { args: [CLI, '--help'] } }, 5 * rounds);
console.log(machine());
console.log(`node -e 0: ${time(node)}; --help: ${time(help)} (${ratio(help, node)})\n`);

printHeader([
  'Repository',
  'Files',
  'Peer',
  'Cold',
  'Faster',
  'Warm',
  'Of node',
  'One edit',
  'deps',
  'SDK cold',
  'SDK warm',
  'Memory',
  "Peer's",
]);
for (const given of positionals) {
  await inScratchFolder((scratch) => {
    const root = join(scratch, 'repository');
    const isCount = /^\d+$/.test(given);
    if (isCount) writeSyntheticRepository(root, Number(given));
    else cpSync(given, root, { recursive: true, verbatimSymlinks: true });
    printRow([isCount ? 'generated' : basename(resolve(given)), ...measure(root)]);
  });
}

function measure(cwd: string): string[] {
  const files = trackedFiles(cwd);
  const source = files.find((path) => /\.(?:[jt]s|py|go|rs|java|kt)$/.test(path)) ?? 'new.js';
  const forget = (): void => rmSync(join(cwd, '.codegenie'), { recursive: true, force: true });
  const touch = (): void => appendFileSync(join(cwd, source), '\n');
  const cli = [CLI, 'gather'];
  const sdk = ['-e', `import('${SDK}').then((m) => m.createCodegenie()).then((r) => r.gather())`];

  const { peer, node, cold, warm, edit, deps, sdkCold, sdkWarm } = race(
    {
      node: NODE,
      peer: values.peer
        ? { cwd, args: [realpathSync(values.peer), '.', '-o', '../peer.json'] }
        : NODE,
      cold: after(forget, { cwd, args: cli }),
      warm: { cwd, args: cli },
      deps: { cwd, args: [CLI, 'deps'] },
      edit: after(touch, { cwd, args: cli }),
      sdkCold: after(forget, { cwd, args: sdk }),
      sdkWarm: { cwd, args: sdk },
    },
    rounds,
  );
  const ofPeer = (text: string): string => (values.peer ? text : '');
  return [
    count(files.length),
    ofPeer(time(peer)),
    time(cold),
    ofPeer(ratio(peer, cold)),
    time(warm),
    ratio(warm, node),
    ...[edit, deps, sdkCold, sdkWarm].map(time),
    memory(cold, warm, edit),
    ofPeer(memory(peer)),
  ];
}
