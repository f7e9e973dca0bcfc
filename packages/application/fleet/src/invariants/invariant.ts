import type { BranchSide } from '@codegenie/contracts';
import type { CommandName } from '../commands.ts';
import type {
  FreshSubject,
  PullRequestSubject,
  RepositorySubject,
  RunSubject,
} from '../run/subjects.ts';

export type Verdict =
  | { readonly kind: 'pass' }
  | { readonly kind: 'skip' | 'unknown' | 'fail'; readonly reason: string };

export const PASS: Verdict = { kind: 'pass' };
/** Leaves out this repository or pull request. From a check of the run, it stops the run. */
export const skip = (reason: string): Verdict => ({ kind: 'skip', reason });
/** A skip, unless a fresh read of the pull request settles it. */
export const unknown = (reason: string): Verdict => ({ kind: 'unknown', reason });
/** Stops the run. */
export const fail = (reason: string): Verdict => ({ kind: 'fail', reason });

export interface Subjects {
  readonly run: RunSubject;
  readonly repository: RepositorySubject;
  /** Asked of the listing, to spare a request, and again of the fresh read. */
  readonly pull_request: PullRequestSubject;
  /** Asked only of the fresh read. */
  readonly fresh: FreshSubject;
}

export type Scope = keyof Subjects;

export interface InvariantOf<In extends Scope> {
  readonly name: string;
  readonly scope: In;
  readonly passesWhen: string;
  /** Those that run it unasked. */
  readonly commands: readonly CommandName[];
  /** No flag or setting can skip it. */
  readonly isFixed?: true;
  /** The branch whose rules it needs, which are otherwise not read. */
  readonly rulesOf?: BranchSide;
  check(subject: Subjects[In]): Verdict | Promise<Verdict>;
}

export type Invariant = { [In in Scope]: InvariantOf<In> }[Scope];
