import type { Place } from './place.ts';
import type { RunSettings } from './settings/read.ts';

export interface SessionOptions extends Place {
  readonly settings: RunSettings;
  /** A session's id, or `true` for the latest. Without it, a new session. */
  readonly resume?: string | true | undefined;
  /** Without a person, no question may wait: a permission is denied, and a plan is rejected. */
  readonly isAttended: boolean;
  /** A plan is accepted unasked. It grants no permission. */
  readonly acceptsPlans: boolean;
  /** The project's builds and tests may run unasked. */
  readonly isTrusted: boolean;
}
