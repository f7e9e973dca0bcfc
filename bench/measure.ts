import { spawnSync } from 'node:child_process';

/** A Node program to time as a whole, from the start of its process to its exit. */
export interface Contender {
  readonly args: readonly string[];
  readonly cwd?: string;
  /** Runs before each start, off the clock. */
  readonly before?: () => void;
}

export interface Measurement {
  readonly milliseconds: number;
  readonly megabytes: number;
}

const REPORT_MEMORY = `data:text/javascript,import {writeSync} from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)))`;

/** Runs the contenders in turn, round after round, so that a busy moment costs them all alike. */
export function race<Name extends string>(
  contenders: Readonly<Record<Name, Contender>>,
  rounds: number,
): Record<Name, Measurement> {
  const entries = Object.entries<Contender>(contenders).map(([name, contender]) => ({
    name,
    contender,
    // In a run of its own, which also warms the disk cache.
    kilobytes: Number(start(contender, ['--import', REPORT_MEMORY]).report),
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round += 1) {
    for (const { contender, times } of entries) times.push(start(contender).milliseconds);
  }
  const results = entries.map(({ name, kilobytes, times }) => [
    name,
    { milliseconds: median(times), megabytes: kilobytes / 1024 },
  ]);
  return Object.fromEntries(results);
}

function start(
  { args, cwd, before }: Contender,
  flags: readonly string[] = [],
): { milliseconds: number; report: string } {
  before?.();
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, [...flags, ...args], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const milliseconds = performance.now() - started;
  if (status !== 0) throw new Error(`${args.join(' ')} exited ${status}: ${output[2]}`);
  return { milliseconds, report: output[3] ?? '' };
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
