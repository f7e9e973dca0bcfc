import { execFileSync, spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { TOOL_OPTIONS } from './graph-tools.ts';
import { printHeader, printRow } from './table.ts';

/*
 * npm run bench -- gates [--count <n>] [--skip <n>] [--list] [--cli <codegenie.js>] <repository>…
 * Runs `gates --commit` on the latest commits that touch code, without merges, and counts those on
 * which each gate raises a flag. `--list` prints the flags on standard error.
 */

interface Flag {
  readonly gate: string;
  readonly severity: string;
  readonly message: string;
  readonly path: string;
  readonly line: number;
}

const GATES = [
  'auth_critical_touch',
  'unsafe_symbol',
  'public_api_change',
  'unresolved_imports',
  'test_coverage_gap',
];
const CODE = ['ts', 'tsx', 'js', 'jsx', 'py', 'go', 'rs', 'java'].map((suffix) => `*.${suffix}`);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cli: TOOL_OPTIONS.cli,
    count: { type: 'string', default: '20' },
    skip: { type: 'string', default: '0' },
    list: { type: 'boolean', default: false },
  },
});

printHeader(['Repository', 'Commits', ...GATES, 'Failed']);
const all = positionals.flatMap((given) => {
  const root = resolve(given);
  const commits = commitsOf(root).map((commit) => flagsOf(root, commit));
  printRates(basename(root), commits);
  return commits;
});
printRates('All', all);

function commitsOf(cwd: string): string[] {
  const limits = [`--max-count=${values.count}`, `--skip=${values.skip}`];
  const args = ['log', '--no-merges', '--format=%h %s', ...limits, '--', ...CODE];
  return execFileSync('git', args, { cwd, encoding: 'utf8' }).split('\n').filter(Boolean);
}

function flagsOf(cwd: string, commit: string): Flag[] {
  const args = [resolve(values.cli), 'gates', '--json', '--commit', commit.replace(/ .*/, '')];
  const { stdout } = spawnSync('node', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 30 });
  const { flags, error }: { flags: Flag[]; error?: { message: string } } = JSON.parse(stdout);
  if (error) throw new Error(`${commit}: ${error.message}`);
  if (values.list) {
    console.error(`${basename(cwd)} ${commit}`);
    for (const { severity, gate, path, line, message } of flags)
      console.error(`  ${severity} ${gate} ${path}:${line} ${message}`);
  }
  return flags;
}

function printRates(name: string, commits: readonly Flag[][]): void {
  const countOf = (test: (flag: Flag) => boolean): string =>
    String(commits.filter((flags) => flags.some(test)).length);
  printRow([
    name,
    String(commits.length),
    ...GATES.map((each) => countOf(({ gate }) => gate === each)),
    countOf(({ severity }) => severity === 'critical'),
  ]);
}
