import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { record } from './faults/record.ts';
import { mistakesIn, printScoreHeader, printScores } from './faults/report.ts';
import { predict } from './faults/score.ts';
import { readTruth } from './faults/truth.ts';
import { TOOL_OPTIONS } from './graph-tools.ts';

/*
 * npm run bench -- faults [--truth <folder>] [--runner '<name> [arguments]'] [--count <n>]
 *   [--timeout <seconds>] [--no-score] [--list] [--cli <codegenie.js>] <repository>…
 * Scores the tests that `impact --changed` predicts against those that an injected fault fails.
 *
 * With a runner (vitest, jest, mocha, pytest, go, cargo or junit), it first records until `--count` faults
 * have failed a test. That edits the repository itself, which must be clean and have its dependencies.
 * Each language's own programs come from the path. Scoring needs none, and works in a clone. `--list`
 * prints the missed files and the most needless predictions below the table.
 */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cli: TOOL_OPTIONS.cli,
    truth: { type: 'string', default: join(tmpdir(), 'codegenie-faults') },
    runner: { type: 'string' },
    count: { type: 'string', default: '50' },
    timeout: { type: 'string', default: '120' },
    'no-score': { type: 'boolean', default: false },
    list: { type: 'boolean', default: false },
  },
});
const repositories = positionals.map((given) => resolve(given));
const { truth: folder, runner } = values;

if (runner) {
  const limits = { count: positive('count'), seconds: positive('timeout') };
  for (const root of repositories) await record(root, { folder, runner, ...limits });
}
if (!values['no-score']) {
  printScoreHeader();
  const mistakes: string[] = [];
  for (const root of repositories) mistakes.push(...(await report(root)));
  if (values.list) console.log(['', ...mistakes].join('\n'));
}

/** Prints the repository's rows, and returns our mistakes in it. */
async function report(root: string): Promise<string[]> {
  const name = basename(root);
  const truth = readTruth(folder, name);
  if (!truth) throw new Error(`${folder} has no faults of ${name}: record them with --runner`);
  const predictions = await predict(root, truth, resolve(values.cli));
  printScores(name, predictions);
  return mistakesIn(name, predictions);
}

function positive(option: 'count' | 'timeout'): number {
  const value = Number(values[option]);
  if (!(value > 0)) throw new Error(`--${option} takes a positive number`);
  return value;
}
