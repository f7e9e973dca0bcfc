import type { BranchSide, PullRequestDetail, Slug } from '@codegenie/contracts';
import { type ActiveNode, activityOf } from './activity.ts';
import type { Client } from './client.ts';
import { TEST_MERGE_SECONDS } from './list.ts';
import { finishPages } from './paging.ts';
import { pullRequestOf } from './pull-request.ts';
import { ask, inRepository, required } from './questions.ts';
import { type Branch, isAllowed, PROTECTION, requiredChecksOf, rulesOf } from './rules.ts';
import { page, pullRequestFields } from './selections.ts';

interface Place {
  readonly nameWithOwner: string;
  /** Null for the token of an app. */
  readonly viewerPermission?: string | null;
}

interface DetailNode extends ActiveNode {
  readonly body: string;
  readonly maintainerCanModify: boolean;
  readonly repository: Place;
  readonly headRepository?: (Place & { readonly url: string; readonly sshUrl: string }) | null;
  readonly baseRef?: Branch | null;
  readonly headRef?: Branch | null;
}

const WRITERS = ['WRITE', 'MAINTAIN', 'ADMIN'];

export async function read(
  client: Client,
  slug: Slug,
  number: number,
  sides: readonly BranchSide[],
): Promise<PullRequestDetail> {
  let node = await readNode(client, slug, number);
  if (node.state === 'OPEN' && node.mergeStateStatus === 'UNKNOWN') {
    await client.wait(TEST_MERGE_SECONDS);
    node = await readNode(client, slug, number);
  }
  const [rules, canForcePush] = await Promise.all([
    sides.includes('base')
      ? rulesOf(client, node.repository.nameWithOwner, node.baseRefName)
      : null,
    sides.includes('head') ? mayForcePush(client, node) : null,
    finishPages(client, node),
  ]);
  const head = node.headRepository;
  return {
    ...pullRequestOf(node.repository.nameWithOwner, node),
    body: node.body,
    requiredChecks: requiredChecksOf(node.baseRef, rules),
    activity: activityOf(node),
    canForcePush,
    headRemote: head ? { https: `${head.url}.git`, ssh: head.sshUrl } : null,
  };
}

async function readNode(client: Client, slug: Slug, number: number): Promise<DetailNode> {
  const fields = `pullRequest(number: $number) {
    ${pullRequestFields()} ${page('comments')} ${page('reviews')} ${page('events')}
    body lastEditedAt editor { __typename login } maintainerCanModify
    repository { nameWithOwner viewerPermission } headRepository { url sshUrl viewerPermission }
    baseRef { ${PROTECTION} } headRef { ${PROTECTION} }
  }`;
  const question = inRepository(slug, fields, { number: ['Int!', number] });
  const answer = await ask<{ pullRequest?: DetailNode }>(client, question);
  const what = `${slug}#${number}`;
  const { pullRequest } = required(answer, what);
  if (pullRequest) return pullRequest;
  return required({ failure: ('errors' in answer && answer.errors[0]) || 'It is gone.' }, what);
}

async function mayForcePush(client: Client, node: DetailNode): Promise<boolean | null> {
  const { headRepository, headRef, repository } = node;
  if (headRepository === null || headRef === null) return false;
  if (!headRepository || !headRef) return null;
  const permissions = [headRepository, ...(node.maintainerCanModify ? [repository] : [])].map(
    ({ viewerPermission }) => viewerPermission ?? '',
  );
  if (!permissions.some((one) => WRITERS.includes(one))) {
    return permissions.includes('') ? null : false;
  }
  const rules = await rulesOf(client, headRepository.nameWithOwner, node.headRefName);
  return isAllowed('allowsForcePushes', headRef, rules);
}
