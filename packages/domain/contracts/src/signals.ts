import { abortErrorOf } from './errors.ts';

/** Aborts with `signal`, or after the time. It does not keep the process alive. */
export function withDeadline(signal: AbortSignal | undefined, milliseconds: number): AbortSignal {
  const timeout = AbortSignal.timeout(milliseconds);
  // `any` holds it weakly, so with no listener Node 20 collects it as garbage and it never fires.
  timeout.addEventListener('abort', () => {}, { once: true });
  return signal ? AbortSignal.any([signal, timeout]) : timeout;
}

/** Its listener stays, so it is for a signal that lasts no longer than the wait. */
export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener('abort', () => resolve(), { once: true });
  });
}

/** Stops waiting when the signal is aborted. The work itself goes on. */
export function unlessAborted<Result>(
  work: Result | Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(abortErrorOf(signal));
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', stop));
  });
}
