import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Readable } from 'node:stream';
import { CodegenieError } from '@codegenie/contracts';
import { endingOf } from './ending.ts';
import { descendantsOf, guardGroup, killAll } from './process-family.ts';

/** A judgment. */
const KEPT_LENGTH = 2 ** 20;

/** Half a secret would go unrecognised. Minified text has no spaces, so there punctuation ends it. */
const BROKEN_WORD = /^(?:\S{0,4096}(?=\s)|[^\s"',<]*)/;
const LEFT_OUT = '[The output passed 2 MB, and its start is left out.]\n';

/** Settles, with how it failed, once nothing of its group is left. */
export async function supervise(
  child: ChildProcessWithoutNullStreams,
  timeoutSeconds: number,
  signal: AbortSignal | undefined,
  guard = guardGroup,
): Promise<string | undefined> {
  const ended = endingOf(child);
  const { pid } = child;
  if (pid === undefined) {
    const reason = (await ended).stderr;
    throw new CodegenieError('command_failed', `Cannot run ${child.spawnfile}: ${reason}`);
  }
  const dismissGuard = guard(pid);
  const kill = (): void => {
    killAll([-pid, ...descendantsOf(pid)]);
    child.kill('SIGKILL');
  };
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    kill();
  }, timeoutSeconds * 1000);
  signal?.addEventListener('abort', kill);
  child.on('exit', () => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
    killAll([-pid]);
  });
  const { how } = await ended;
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  await dismissGuard();
  if (isLate) return `took more than ${timeoutSeconds} s`;
  return child.exitCode === 0 ? undefined : how;
}

/** Drains a pipe in bounded memory. */
export function endOf(pipe: Readable): () => string {
  let [kept, isCut] = ['', false];
  pipe.setEncoding('utf8').on('data', (text: string) => {
    kept += text;
    if (kept.length > 2 * KEPT_LENGTH) [kept, isCut] = [kept.slice(-KEPT_LENGTH), true];
  });
  return () => (isCut ? kept.replace(BROKEN_WORD, LEFT_OUT) : kept);
}
