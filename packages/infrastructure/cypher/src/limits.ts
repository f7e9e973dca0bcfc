import { CodegenieError } from '@codegenie/contracts';

/** The last words of an engine that ends itself for having passed its cap. */
export const OVER_MEMORY = 'Over the cap on memory.';

const ADVICE = 'Narrow the pattern, bound its paths as in [:CALLS*1..4] or use SHORTEST';

export function outOfMemory(): CodegenieError {
  return new CodegenieError(
    'out_of_memory',
    `The query needs more memory than it may have. ${ADVICE}.`,
    { tip: 'Or raise --memory.' },
  );
}

/** Runs `work` with a signal that also aborts when the time is up. */
export async function withinSeconds<Result>(
  seconds: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const clock = new AbortController();
  const message = `The query took more than ${seconds} s. ${ADVICE}.`;
  const timer = setTimeout(
    () => clock.abort(new CodegenieError('timeout', message, { tip: 'Or raise --timeout.' })),
    seconds * 1000,
  );
  try {
    return await work(AbortSignal.any([signal, clock.signal]));
  } finally {
    clearTimeout(timer);
  }
}
