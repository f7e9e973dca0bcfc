import { separated } from '@codegenie/contracts';

/* What is asked of GitHub, and the shapes in which it answers. A field that may fail alone is optional. */

export interface Page<T> {
  nodes: T[];
  readonly totalCount: number;
  pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export interface Connection {
  /** The type that has it. */
  readonly on: string;
  readonly field: string;
  readonly filter?: string;
  /** The size of the first page, a judgment. Nested sizes multiply into a query's cost. */
  readonly first: number;
  /** That of later pages, if less than GitHub's 100. */
  readonly later?: number;
  readonly nodes: () => string;
}

export type Actor = { readonly __typename: string; readonly login: string } | null;
const ACTOR = '{ __typename login }';

/** Besides comments and reviews, what someone may do to a pull request. */
const EVENTS = `AddedToMergeQueue Assigned AutoMergeDisabled AutoMergeEnabled BaseRefChanged Closed
  CommentDeleted ConvertToDraft Demilestoned HeadRefForcePushed HeadRefRestored Labeled Milestoned
  ReadyForReview RemovedFromMergeQueue RenamedTitle Reopened ReviewDismissed ReviewRequestRemoved
  ReviewRequested Unassigned Unlabeled`
  .split(/\s+/)
  .map((name) => `${name}Event`);

const constantOf = (type: string): string => separated(type, '_').toUpperCase();

/** Each is asked for under its key here, by which `paging.ts` knows it again. */
export const CONNECTIONS = {
  open: {
    on: 'Repository',
    field: 'pullRequests',
    filter: 'states: OPEN',
    first: 10,
    later: 50,
    nodes: () => pullRequestFields(),
  },
  merges: {
    on: 'Repository',
    field: 'pullRequests',
    filter: 'states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }',
    first: 10,
    later: 25,
    nodes: () => `number title url updatedAt mergedAt mergeCommit { ${rollup()} }`,
  },
  labels: { on: 'PullRequest', field: 'labels', first: 20, nodes: () => 'name' },
  verdicts: {
    on: 'PullRequest',
    field: 'latestOpinionatedReviews',
    first: 20,
    nodes: () => `author ${ACTOR} state authorCanPushToRepository commit { oid }`,
  },
  threads: {
    on: 'PullRequest',
    field: 'reviewThreads',
    first: 10,
    nodes: () => `isResolved
      opening: comments(first: 1) { nodes { author ${ACTOR} } }
      latest: comments(last: 1) { nodes { author ${ACTOR} } }`,
  },
  checks: {
    on: 'StatusCheckRollup',
    field: 'contexts',
    first: 100,
    nodes: () => `... on StatusContext { context state }
      ... on CheckRun {
        name status conclusion
        checkSuite { app { databaseId } workflowRun { runNumber event workflow { id } } }
      }`,
  },
  comments: {
    on: 'PullRequest',
    field: 'comments',
    first: 100,
    nodes: () => `author ${ACTOR} createdAt body viewerDidAuthor lastEditedAt editor ${ACTOR}`,
  },
  // Each reply in a thread is a review here, which the timeline leaves out.
  reviews: {
    on: 'PullRequest',
    field: 'reviews',
    first: 100,
    nodes: () => `author ${ACTOR} submittedAt`,
  },
  events: {
    on: 'PullRequest',
    field: 'timelineItems',
    filter: `itemTypes: [${EVENTS.map(constantOf)}]`,
    first: 100,
    nodes: () =>
      `__typename ${EVENTS.map((type) => `... on ${type} { createdAt actor ${ACTOR} }`).join(' ')}`,
  },
  members: { on: 'Organization', field: 'membersWithRole', first: 100, nodes: () => 'login' },
} as const satisfies Record<string, Connection>;

export type ConnectionName = keyof typeof CONNECTIONS;

export function page(name: ConnectionName, which: 'first' | 'later' = 'first'): string {
  const { field, filter = '', first, later = 100, nodes }: Connection = CONNECTIONS[name];
  const range = which === 'first' ? `first: ${first}` : `first: ${later}, after: $after`;
  return `${name}: ${field}(${range} ${filter}) { totalCount pageInfo { hasNextPage endCursor } nodes { ${nodes()} } }`;
}

function rollup(): string {
  return `statusCheckRollup { id ${page('checks')} }`;
}

export function pullRequestFields(): string {
  return `id number url title state author ${ACTOR} isDraft createdAt updatedAt
    baseRefName baseRefOid headRefName headRefOid isCrossRepository headRepository { nameWithOwner }
    mergeStateStatus reviewDecision autoMergeRequest { enabledAt } isMergeQueueEnabled isInMergeQueue
    ${page('labels')} ${page('verdicts')} ${page('threads')}
    commits(last: 1) { nodes { commit {
      oid committedDate ${rollup()} checkSuites(first: 10) { nodes { createdAt branch { name } } }
    } } }
    forced: timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
      nodes { ... on HeadRefForcePushedEvent { createdAt afterCommit { oid } } }
    }
    undrafted: timelineItems(last: 1, itemTypes: [READY_FOR_REVIEW_EVENT]) {
      nodes { ... on ReadyForReviewEvent { createdAt } }
    }`;
}
