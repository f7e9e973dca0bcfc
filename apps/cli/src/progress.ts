import type { LifecycleEvent } from '@codegenie/sdk';
import type { Output } from './terminal.ts';

/* Judgments: work that is over sooner needs no report, and the eye follows no faster. */
const QUIET_MILLISECONDS = 200;
const INTERVAL_MILLISECONDS = 80;

const BAR_WIDTH = 20;
const CLEAR_LINE = '\r\u001B[K';

export interface Progress {
  show(event: LifecycleEvent): void;
  clear(): void;
}

/** One line that is redrawn in a terminal. Anywhere else it writes nothing. */
export function progressOn(stderr: Output, isShown: boolean, now = Date.now): Progress {
  let nextAt = now() + QUIET_MILLISECONDS;
  let isDrawn = false;
  return {
    show({ phase, done, total }) {
      if (!isShown || now() < nextAt) return;
      nextAt = now() + INTERVAL_MILLISECONDS;
      const bar = '█'.repeat(Math.round((BAR_WIDTH * Number(done)) / Number(total)));
      const line = `${phase} ${bar.padEnd(BAR_WIDTH, '░')} ${done}/${total} files`;
      // A line that wraps could not be cleared.
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
      isDrawn = true;
    },
    clear() {
      if (isDrawn) stderr.write(CLEAR_LINE);
      isDrawn = false;
    },
  };
}
