import type { Slug } from '@codegenie/contracts';
import type { Policy } from './policy.ts';
import type { Settings } from './settings.ts';

export interface FleetRepository {
  readonly slug: Slug;
  /** Where its clone is, if there is one. */
  readonly path: string;
  readonly policy: Policy;
}

export interface Fleet {
  readonly configRoot: string;
  readonly codeRoot: string;
  readonly host: string;
  readonly settings: Settings;
  /** Before any repository's overrides. */
  readonly policy: Policy;
  readonly repositories: readonly FleetRepository[];
}

export interface Roots {
  readonly configRoot?: string | undefined;
  readonly codeRoot?: string | undefined;
}
