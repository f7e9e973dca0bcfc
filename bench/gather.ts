import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ROOT } from '../tools/workspace.ts';
import { type Contender, type Measurement, race } from './measure.ts';
import { writeSyntheticRepository } from './synthetic.ts';

/*
 * npm run bench -- [--peer <stack-analyser's bin>] [--rounds <n>] <repository or number of files>…
 * Each repository is measured in a copy. A number stands for a generated one of that many files.
 */

const CLI = join(ROOT, 'apps/cli/bin/codegenie.js');
const SDK = pathToFileURL(join(ROOT, 'packages/sdk/dist/index.js'));
const NODE: Contender = { args: ['-e', '0'] };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, rounds: { type: 'string', default: '9' } },
});
const rounds = Number(values.rounds);

const { node, help } = race({ node: NODE, help: { args: [CLI, '--help'] } }, 5 * rounds);
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
console.log(`node -e 0: ${time(node)}; --help: ${time(help)} (${ratio(help, node)})\n`);

printRow([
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
printRow(Array(13).fill('---'));
for (const given of positionals) {
  const scratch = mkdtempSync(join(tmpdir(), 'codegenie-bench-'));
  try {
    const root = join(scratch, 'repository');
    const isCount = /^\d+$/.test(given);
    if (isCount) writeSyntheticRepository(root, Number(given));
    else cpSync(given, root, { recursive: true, verbatimSymlinks: true });
    printRow([isCount ? 'generated' : basename(resolve(given)), ...measure(root)]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function measure(cwd: string): string[] {
  const files = execFileSync('git', ['ls-files', '-z'], { cwd, maxBuffer: 2 ** 30 })
    .toString()
    .split('\0')
    .slice(0, -1);
  const source = files.find((path) => /\.(?:[jt]s|py|go|rs|java|kt)$/.test(path)) ?? 'new.js';
  const forget = (): void => rmSync(join(cwd, '.codegenie'), { recursive: true, force: true });
  const cli = [CLI, 'gather'];
  const sdk = ['-e', `import('${SDK}').then((m) => m.createCodegenie()).then((r) => r.gather())`];

  const { peer, node, cold, warm, edit, deps, sdkCold, sdkWarm } = race(
    {
      node: NODE,
      peer: values.peer
        ? { cwd, args: [realpathSync(values.peer), '.', '-o', '../peer.json'] }
        : NODE,
      cold: { cwd, args: cli, before: forget },
      warm: { cwd, args: cli },
      deps: { cwd, args: [CLI, 'deps'] },
      edit: { cwd, args: cli, before: () => appendFileSync(join(cwd, source), '\n') },
      sdkCold: { cwd, args: sdk, before: forget },
      sdkWarm: { cwd, args: sdk },
    },
    rounds,
  );
  const ofPeer = (text: string): string => (values.peer ? text : '');
  return [
    files.length.toLocaleString('en'),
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

function time({ milliseconds }: Measurement): string {
  return `${Math.round(milliseconds)} ms`;
}

function memory(...runs: Measurement[]): string {
  return `${Math.round(Math.max(...runs.map((run) => run.megabytes)))} MB`;
}

function ratio(a: Measurement, b: Measurement): string {
  return `${(a.milliseconds / b.milliseconds).toFixed(2)}x`;
}

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
