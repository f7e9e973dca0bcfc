import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cargo } from './cargo.ts';
import { go } from './go.ts';
import { junit } from './junit.ts';
import { jest, mocha, pytest, vitest } from './reporting.ts';
import type { Result, Run, Runner } from './runner.ts';

const RUNNERS = new Map<string, Runner>(
  Object.entries({ vitest, jest, mocha, pytest, go, cargo, junit }),
);

/** Gives no result if the suite did not build, hung or stopped part of the way. */
export type RunSuite = (state: Pick<Run, 'isFaultless'>) => Promise<Result | undefined>;

export function runnerFor(root: string, command: string, seconds: number): RunSuite {
  const [name = '', ...args] = command.trim().split(/\s+/);
  const runner = RUNNERS.get(name);
  if (!runner) throw new Error(`The runner is one of ${[...RUNNERS.keys()].join(', ')}`);

  return async ({ isFaultless }) => {
    const scratch = mkdtempSync(join(tmpdir(), 'codegenie-bench-'));
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      const result = await runner({ root: realpathSync(root), args, scratch, signal, isFaultless });
      return signal.aborted ? undefined : result;
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  };
}
