import type { GitHub, PullRequest } from '@codegenie/contracts';
import type { CommandName } from '../commands.ts';
import type { Filter } from '../config/filter.ts';
import type { Fleet, Roots } from '../config/fleet.ts';
import type { FilterInput } from '../filters.ts';
import type { Members } from '../people/members.ts';
import type { FleetPorts } from '../ports.ts';
import type { RunFolder } from './folders.ts';
import type { Findings } from './result.ts';

export interface CheckFlags {
  readonly require: readonly string[];
  readonly skipCheck: readonly string[];
}

export interface RunInput extends Roots, CheckFlags, FilterInput {
  readonly apply?: boolean;
  readonly listChecks?: boolean;
  readonly refreshOrgMembers?: boolean;
  /** A command's own fields, for its own checks. */
  readonly [field: string]: unknown;
}

export interface Call {
  readonly command: CommandName;
  readonly input: RunInput;
  readonly ports: FleetPorts;
  readonly signal: AbortSignal;
}

export interface Run extends Call {
  readonly fleet: Fleet;
  readonly filter: Filter;
  readonly apply: boolean;
  readonly folder: RunFolder;
  readonly findings: Findings;
  github(): Promise<GitHub>;
  viewer(): Promise<string>;
  members(): Promise<Members>;
  /** The one way to change anything on GitHub. It needs `--apply` and the lock, and logs before and after. */
  mutate<Result>(
    action: string,
    pullRequest: PullRequest,
    change: (github: GitHub) => Promise<Result>,
  ): Promise<Result>;
}
