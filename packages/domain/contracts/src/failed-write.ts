import { isCodegenieError } from './errors.ts';
import type { Emit } from './ports/events.ts';

/** An answer that cannot be kept is still given. Any other error is thrown again. */
export function warnOfFailedWrite(error: unknown, emit: Emit): void {
  if (!isCodegenieError(error, 'write_failed', 'locked')) throw error;
  emit({ level: 'warn', event: 'cache.write_failed', message: error.message });
}
