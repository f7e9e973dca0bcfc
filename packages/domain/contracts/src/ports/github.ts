/* What the fleet knows of GitHub. A field that GitHub did not give, or gave in part, is `null`: unknown, never empty. */

/** `owner/name`. */
export type Slug = string;

export interface Account {
  /** A bot's has no `[bot]` suffix. */
  readonly login: string;
  readonly isBot: boolean;
}

export type MergeMethod = 'merge' | 'squash' | 'rebase';

export interface RemoteRepository {
  /** As GitHub has it now, which after a rename is not what was asked for. */
  readonly slug: Slug;
  readonly isArchived: boolean;
  /** Null if it has no commit. */
  readonly defaultBranch: string | null;
  readonly mergeMethods: readonly MergeMethod[];
  /** Every open one, the lowest number first. */
  readonly pullRequests: readonly PullRequest[];
  /** Those merged since the time that was asked for, with the checks of the commit that each made. */
  readonly recentMerges: readonly RecentMerge[];
}

export interface RecentMerge {
  readonly number: number;
  readonly title: string;
  readonly url: string;
  readonly checks: readonly Check[] | null;
}

export type Listing =
  | { readonly slug: Slug; readonly repository: RemoteRepository }
  | { readonly slug: Slug; readonly failure: string };

export interface Check {
  readonly name: string;
  /** The id of the app that posted it. A commit status has none. */
  readonly appId?: number | undefined;
  readonly state: 'passed' | 'failed' | 'pending';
}

export interface Review {
  /** Null for a deleted account. */
  readonly author: Account | null;
  readonly verdict: 'approved' | 'changes_requested';
  /** The commit that was reviewed. */
  readonly commit: string | null;
  /** Whether GitHub counts it, as that of someone who may write. */
  readonly canWrite: boolean;
}

export interface PullRequest {
  /** GitHub's id of the node. */
  readonly id: string;
  readonly slug: Slug;
  readonly number: number;
  readonly url: string;
  readonly title: string;
  readonly state: 'open' | 'closed' | 'merged';
  readonly author: Account | null;
  readonly isDraft: boolean;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly base: string;
  readonly baseCommit: string;
  readonly head: string;
  readonly headCommit: string;
  /** Where the branch lives, which for a fork is not `slug`. Null if that was deleted. */
  readonly headRepository: Slug | null;
  readonly mergeState:
    | 'CLEAN'
    | 'HAS_HOOKS'
    | 'UNSTABLE'
    | 'BLOCKED'
    | 'BEHIND'
    | 'DIRTY'
    | 'UNKNOWN';
  readonly reviewDecision: 'APPROVED' | 'CHANGES_REQUESTED' | 'REVIEW_REQUIRED' | 'NONE' | null;
  /** The latest of each reviewer that has not been dismissed. */
  readonly reviews: readonly Review[] | null;
  /** Those of the head commit. */
  readonly checks: readonly Check[] | null;
  /** Who began each thread that is not resolved, and who spoke last in it. */
  readonly openThreads:
    | readonly { readonly author: Account | null; readonly lastAuthor: Account | null }[]
    | null;
  readonly labels: readonly string[] | null;
  readonly hasAutoMerge: boolean;
  readonly usesMergeQueue: boolean;
  readonly isInMergeQueue: boolean;
  /** No earlier than the push of the head commit, by GitHub's own clock. A commit's date is not that. */
  readonly pushedAt: string | null;
  /** When it last stopped being a draft, or else when it was opened. */
  readonly undraftedAt: string | null;
}

/** Something that was done to a pull request. */
export interface Activity {
  readonly at: string;
  /** Null if GitHub does not say. A push that it did not record is at the date that its commit claims. */
  readonly actor: Account | null;
  readonly kind: 'comment' | 'review' | 'push' | 'reopened' | 'other';
  /** Of a comment. */
  readonly body?: string;
  /** Of a comment: the account of the token wrote it, and nobody has edited it. */
  readonly isOwn?: boolean;
}

/** The rules of the base give `requiredChecks`, and those of the head `canForcePush`. */
export type BranchSide = 'base' | 'head';

/** A pull request as it is this moment, with all that a mutation must know. */
export interface PullRequestDetail extends PullRequest {
  readonly body: string;
  /** By classic protection and by rulesets together. */
  readonly requiredChecks: readonly Omit<Check, 'state'>[] | null;
  /** The oldest first, with the replies in threads. */
  readonly activity: readonly Activity[] | null;
  /** The token may push to the head branch, and no rule forbids forcing it. */
  readonly canForcePush: boolean | null;
  /** For git, of `headRepository`. */
  readonly headRemote: { readonly https: string; readonly ssh: string } | null;
}

/**
 * `refused` means that nothing was done, as when the head has moved. A mutation is never sent twice:
 * where its reply is lost it is `unknown`, and only a fresh read can tell.
 */
export type Mutation =
  | { readonly outcome: 'done' }
  | { readonly outcome: 'refused' | 'unknown'; readonly reason: string };

export interface GitHub {
  /** Such as `github.com`. */
  readonly host: string;
  /** The login of the token. Fails with `not_authenticated`. */
  viewer(): Promise<string>;
  membersOf(organization: string): Promise<string[]>;
  /** In few requests, and in the order of `slugs`. One that fails does not fail the rest. */
  list(slugs: readonly Slug[], options?: { readonly mergedSince?: string }): Promise<Listing[]>;
  /** The rules of each side cost a request. Those that are not asked for are unknown. */
  read(slug: Slug, number: number, rulesOf: readonly BranchSide[]): Promise<PullRequestDetail>;
  /** These three are pinned to the `headCommit` of what they are given. */
  merge(pullRequest: PullRequest, method: MergeMethod): Promise<Mutation>;
  enqueue(pullRequest: PullRequest): Promise<Mutation>;
  approve(pullRequest: PullRequest): Promise<Mutation>;
  /** Only if the branch is still at `headCommit`, is in no fork, and no other open pull request uses it. */
  deleteHead(pullRequest: PullRequest): Promise<Mutation>;
  comment(pullRequest: PullRequest, body: string): Promise<Mutation>;
  close(pullRequest: PullRequest): Promise<Mutation>;
}
