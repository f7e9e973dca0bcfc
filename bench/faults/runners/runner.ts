import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export interface Run {
  readonly root: string;
  readonly args: readonly string[];
  /** An empty folder outside the repository. */
  readonly scratch: string;
  /** Aborts at the time limit. */
  readonly signal: AbortSignal;
  /** With no fault, a runner may fill caches and must not trust them. */
  readonly isFaultless: boolean;
}

export interface Result {
  readonly files: readonly string[];
  /** Files, or folders in which every file fails. */
  readonly failed: readonly string[];
}

/** Gives no result if the suite stopped part of the way. */
export type Runner = (run: Run) => Promise<Result | undefined>;

/** As when the configuration, or code that every test needs, does not load. */
export const NOTHING_RAN: Result = { files: [], failed: ['.'] };

export interface Exit {
  /** Null if a signal ended it. */
  readonly status: number | null;
  readonly stdout: string;
}

/** Runs a program in a process group of its own, so that no worker outlives it. */
export async function execute(
  { root, signal }: Pick<Run, 'root' | 'signal'>,
  [program = '', ...args]: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Promise<Exit> {
  if (signal.aborted) return { status: null, stdout: '' };
  const child = spawn(program, args, {
    cwd: root,
    // In CI, runners write no snapshots.
    env: { ...process.env, CI: 'true', ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  const end = (): void => endGroup(child.pid);
  signal.addEventListener('abort', end);
  process.prependListener('exit', end);
  try {
    const [[status], stdout] = await Promise.all([
      once(child, 'exit').finally(end),
      text(child.stdout),
    ]);
    return { status, stdout };
  } finally {
    signal.removeEventListener('abort', end);
    process.off('exit', end);
  }
}

/** Passes over whatever else was printed. */
export function jsonLinesOf<Line>(stdout: string): Line[] {
  return stdout
    .split('\n')
    .filter((line) => /^\{ ?".*\}$/.test(line))
    .map((line) => JSON.parse(line));
}

function endGroup(leader: number | undefined): void {
  try {
    if (leader) process.kill(-leader, 'SIGKILL');
  } catch {
    // Every process of the group has ended.
  }
}
