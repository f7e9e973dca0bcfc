import { throwIfAborted } from './errors.ts';

/** A judgment: soon enough for Ctrl-C to feel immediate. */
const PAUSE_EVERY_MS = 100;

/** For long work that never waits. Awaiting the result lets signals and timers through now and then. */
export function pauser(signal: AbortSignal): () => Promise<void> | undefined {
  let pausedAt = Date.now();
  return () => {
    throwIfAborted(signal);
    if (Date.now() - pausedAt < PAUSE_EVERY_MS) return undefined;
    pausedAt = Date.now();
    return new Promise((resume) => setImmediate(resume));
  };
}
