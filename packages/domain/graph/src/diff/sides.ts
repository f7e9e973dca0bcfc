import type { LinkRules } from '../link/program.ts';
import type { Comparable } from './comparable.ts';

export interface Sides {
  readonly before: Comparable;
  readonly after: Comparable;
  /** The files that may differ. All others have the same nodes and edges on both sides. */
  readonly paths: readonly string[];
  /** Those of a file's language. */
  rulesOf(path: string): LinkRules | undefined;
}
