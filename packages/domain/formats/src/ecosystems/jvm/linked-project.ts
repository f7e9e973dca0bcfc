import type { Dependency } from '../package.ts';

/** As much of a `Package` as says which of the repository's other projects it needs. */
export interface LinkedProject {
  readonly path: string;
  readonly dependencies: readonly Pick<Dependency, 'local' | 'scope'>[];
}
