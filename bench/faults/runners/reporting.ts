import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execute, NOTHING_RAN, type Result, type Run, type Runner } from './runner.ts';

/* The runners that write Jest's JSON report, by themselves or through a plug-in in this folder. */

const HERE = fileURLToPath(new URL('.', import.meta.url));

interface Report {
  readonly testResults: readonly { readonly name: string; readonly status: string }[];
}

export const vitest: Runner = (run) =>
  reported(run, [bin(run, 'vitest'), 'run', '--reporter=json', `--outputFile=${reportOf(run)}`]);

export const jest: Runner = (run) =>
  reported(run, [bin(run, 'jest'), '--json', `--outputFile=${reportOf(run)}`]);

export const mocha: Runner = (run) =>
  reported(run, [bin(run, 'mocha'), '--exit', '--reporter', join(HERE, 'mocha-reporter.cjs')]);

export const pytest: Runner = (run) => {
  // Python writes bytecode beside the plug-in.
  copyFileSync(join(HERE, 'pytest_report.py'), join(run.scratch, 'pytest_report.py'));
  const plugins = ['-p', 'pytest_report', '-p', 'no:cacheprovider'];
  const options = ['--continue-on-collection-errors', '--maxfail=0', '--tb=no'];
  return reported(run, ['python3', '-m', 'pytest', ...plugins, ...options], {
    PYTHONPATH: [run.scratch, process.env.PYTHONPATH].filter(Boolean).join(delimiter),
    // Bytecode is matched by size and second, so a fault's could outlive it.
    PYTHONDONTWRITEBYTECODE: run.isFaultless ? '' : '1',
  });
};

/** A plug-in leaves the report empty from the first test to the last. */
async function reported(
  run: Run,
  command: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Promise<Result | undefined> {
  const path = reportOf(run);
  const { status } = await execute(run, [...command, ...run.args], { ...env, TEST_REPORT: path });
  if (status === null) return undefined;
  if (!existsSync(path)) return status === 0 ? undefined : NOTHING_RAN;
  const text = readFileSync(path, 'utf8');
  if (!text) return undefined;

  const { testResults }: Report = JSON.parse(text);
  const pathOf = ({ name }: { name: string }): string => relative(run.root, name) || '.';
  return {
    files: testResults.map(pathOf),
    failed: testResults.filter((result) => result.status === 'failed').map(pathOf),
  };
}

function bin({ root }: Run, name: string): string {
  return join(root, 'node_modules/.bin', name);
}

function reportOf({ scratch }: Run): string {
  return join(scratch, 'report.json');
}
