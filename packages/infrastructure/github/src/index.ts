import { type GitHub, lazy } from '@codegenie/contracts';
import { addressOf, type Where } from './address.ts';
import { type Client, createClient, type Pacing, type Variables } from './client.ts';
import { list } from './list.ts';
import { deleteHead, mutate } from './mutations.ts';
import { finishPages, nodesOf } from './paging.ts';
import { ask, required } from './questions.ts';
import { read } from './read.ts';
import { type Page, page } from './selections.ts';
import { type Environment, tokenFor } from './token.ts';

export interface GitHubOptions extends Where, Pacing {
  readonly env: Environment;
}

/** Nothing is sent, and no token looked for, until the first question. */
export function openGitHub(options: GitHubOptions): GitHub {
  const address = addressOf(options);
  const client = lazy(async () =>
    createClient(address, await tokenFor(address.host, options.env, options.signal), options),
  );
  const change = async (name: string, input: Variables) => mutate(await client(), name, input);
  return {
    host: address.host,
    viewer: async () => viewer(await client()),
    membersOf: async (organization) => membersOf(await client(), organization),
    list: async (slugs, { mergedSince } = {}) => list(await client(), slugs, mergedSince),
    read: async (slug, number, sides) => read(await client(), slug, number, sides),
    merge: ({ id, headCommit }, method) =>
      change('mergePullRequest', {
        pullRequestId: id,
        expectedHeadOid: headCommit,
        mergeMethod: method.toUpperCase(),
      }),
    enqueue: ({ id, headCommit }) =>
      change('enqueuePullRequest', { pullRequestId: id, expectedHeadOid: headCommit }),
    approve: ({ id, headCommit }) =>
      change('addPullRequestReview', {
        pullRequestId: id,
        commitOID: headCommit,
        event: 'APPROVE',
      }),
    deleteHead: async (pullRequest) => deleteHead(await client(), pullRequest),
    comment: ({ id }, body) => change('addComment', { subjectId: id, body }),
    close: ({ id }) => change('closePullRequest', { pullRequestId: id }),
  };
}

async function viewer(client: Client): Promise<string> {
  const answer = await ask<{ login: string }>(client, { field: 'viewer { login }' });
  return required(answer, 'the account of the token').login.replace(/\[bot\]$/, '');
}

async function membersOf(client: Client, organization: string): Promise<string[]> {
  const what = `the members of ${organization}`;
  const answer = await ask<{ members?: Page<{ login: string }> }>(client, {
    field: `organization(login: $login) { id ${page('members')} }`,
    variables: { login: ['String!', organization] },
  });
  await finishPages(client, answer);
  const members = nodesOf(required(answer, what).members);
  return members?.map(({ login }) => login) ?? required({ failure: 'Some are missing.' }, what);
}
