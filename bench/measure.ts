import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../tools/workspace.ts';

export const CLI = join(ROOT, 'apps/cli/bin/codegenie.js');

/** One start of a Node program. */
export interface Command {
  readonly args: readonly string[];
  readonly cwd?: string;
  /** The Node to run it on, if not this one. */
  readonly node?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** Its standard input. */
  readonly input?: string;
  /** Set if exit code 1 is an answer too. */
  readonly isVerdict?: boolean;
}

/**
 * What is timed, from the start of each process to its exit. A function prepares a run off the
 * clock, and returns the commands whose times add up to it.
 */
export type Contender = Command | (() => readonly Command[]);

export interface Measurement {
  readonly milliseconds: number;
  readonly megabytes: number;
}

/** Linux starts a process's `maxRSS` at its parent's size, which `VmHWM` does not. */
const REPORT_MEMORY = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync, writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  const peak = () => process.platform === 'linux'
    ? readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\\s*(\\d+)/)[1]
    : process.resourceUsage().maxRSS;
  if (isMainThread) process.on('exit', () => writeSync(3, String(peak())));
`)}`;

/** Runs the contenders in turn, round after round, so that a busy moment costs them all alike. */
export function race<Name extends string>(
  contenders: Readonly<Record<Name, Contender>>,
  rounds: number,
): Record<Name, Measurement> {
  const entries = Object.entries<Contender>(contenders).map(([name, contender]) => ({
    name,
    contender,
    // In a run of its own, which also warms the disk cache.
    kilobytes: Math.max(...commandsOf(contender).map(peakKilobytes)),
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round += 1) {
    for (const { contender, times } of entries) times.push(timeOf(commandsOf(contender)));
  }
  const results = entries.map(({ name, kilobytes, times }) => [
    name,
    { milliseconds: median(times), megabytes: kilobytes / 1024 },
  ]);
  return Object.fromEntries(results);
}

export function after(prepare: () => void, command: Command): Contender {
  return () => {
    prepare();
    return [command];
  };
}

export function outputOf(command: Command): string {
  return start(command, 'pipe')[1] ?? '';
}

export function runQuietly(command: Command): void {
  start(command, 'ignore');
}

/** In milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function commandsOf(contender: Contender): readonly Command[] {
  return typeof contender === 'function' ? contender() : [contender];
}

function timeOf(commands: readonly Command[]): number {
  const started = performance.now();
  commands.forEach(runQuietly);
  return performance.now() - started;
}

function peakKilobytes(command: Command): number {
  const args = ['--import', REPORT_MEMORY, ...command.args];
  return Number(start({ ...command, args }, 'ignore')[3]);
}

/** Returns what it wrote to each file descriptor. */
function start(
  { args, cwd, node = process.execPath, env, input, isVerdict }: Command,
  stdout: 'pipe' | 'ignore',
): readonly (string | null)[] {
  const { status, signal, output, error } = spawnSync(node, args, {
    cwd,
    env: { ...process.env, ...env },
    input,
    stdio: [input === undefined ? 'ignore' : 'pipe', stdout, 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (error) throw error;
  if (status !== 0 && !(isVerdict && status === 1))
    throw new Error(`${args.join(' ')} exited ${status ?? signal}: ${output[2]}`);
  return output;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
