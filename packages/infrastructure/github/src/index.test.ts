import { chmodSync } from 'node:fs';
import { startGitHub } from '../../../../test/support/github/index.ts';
import { folderWith } from '../../../../test/support/repository.ts';
import { addressOf } from './address.ts';
import { openGitHub } from './index.ts';
import { tokenFor } from './token.ts';

const server = await startGitHub({ now: '2026-03-02T00:00:00Z' });
const open = (more) => openGitHub({ apiUrl: server.apiUrl, env: server.env, second: 0, ...more });
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const nextDay = () => server.clock.advance({ days: 1 });
const day = (number) => `2026-03-0${number}T00:00:00Z`;
const ann = { login: 'ann', isBot: false };

let github;
let shop;
beforeEach(() => {
  server.reset().folder = undefined;
  github = open();
  shop = server.repository('acme/shop');
});
afterAll(() => server.close());

const read = (pull) => github.read(pull.repository.slug, pull.number, ['base', 'head']);
const listed = async (options) => (await github.list(['acme/shop'], options))[0].repository;

describe('hosts and tokens', () => {
  test.each([
    [{}, 'github.com', 'https://api.github.com', 'https://api.github.com'],
    [{ host: 'X.ghe.com' }, 'x.ghe.com', 'https://api.x.ghe.com', 'https://api.x.ghe.com'],
    [{ host: 'git.test' }, 'git.test', 'https://git.test/api/v3', 'https://git.test/api'],
    [
      { host: 'github.com', apiUrl: 'https://git.test/api/v3/' },
      ...['git.test', 'https://git.test/api/v3', 'https://git.test/api'],
    ],
    [{ apiUrl: 'http://[::1]:80/' }, '[::1]', 'http://[::1]', 'http://[::1]'],
  ])('%j is %s', (where, host, rest, graphql) => {
    expect(addressOf(where)).toEqual({ host, rest, graphql });
  });

  test.each([
    { apiUrl: 'http://git.test' },
    { apiUrl: 'http://127.0.0.1.git.test' },
    { apiUrl: 'https://ann@git.test' },
    { apiUrl: 'git.test' },
    { host: 'https://git.test' },
  ])('%j is refused', (where) => {
    expect(() => addressOf(where)).toThrow(expect.objectContaining({ code: 'invalid_config' }));
  });

  test("a host gets its own variable, or else gh's token for it", async () => {
    const bin = folderWith({ gh: '#!/bin/sh\necho "$GH_TOKEN$1-$2-$4"' });
    chmodSync(bin.path('gh'), 0o755);
    const env = { PATH: bin.root, GH_TOKEN: 'public\r\n', GITHUB_TOKEN: 'weaker' };
    const enterprise = { ...env, GITHUB_ENTERPRISE_TOKEN: 'own' };
    expect(await tokenFor('github.com', enterprise)).toBe('public');
    expect(await tokenFor('git.test', enterprise)).toBe('own');
    expect(await tokenFor('git.test', env)).toBe('auth-token-git.test');
    expect(await tokenFor('a.test', { ...enterprise, GH_HOST: 'b.test' })).toBe(
      'auth-token-a.test',
    );
  });

  test.each([
    [{ GH_TOKEN: 'public' }, /is missing. Set GH_ENTERPRISE_TOKEN/, 0],
    [{ GH_ENTERPRISE_TOKEN: 'two\nlines' }, /has a space/, 0],
    [{ GH_ENTERPRISE_TOKEN: 'expired' }, /refused the token/, 1],
  ])('%j is not authenticated', async (env, message, requests) => {
    await expect(open({ env }).viewer()).rejects.toMatchObject({
      code: 'not_authenticated',
      message: expect.stringMatching(message),
    });
    expect(server.requests).toHaveLength(requests);
  });
});

describe('listing', () => {
  test('gives what a report needs, and a missing repository fails alone', async () => {
    const pull = shop.open({ author: 'renovate[bot]', labels: ['deps'], draft: true });
    pull.check('ci').check('lint', 'SKIPPED').check('e2e', 'QUEUED').status('scan', 'ERROR');
    pull.review('ann').review('bob').review('bob', 'DISMISSED');
    pull.thread('ann', { replies: [null] }).thread('bob', { resolved: true });
    nextDay();
    pull.ready();
    const [missing, { repository }] = await github.list(['acme/"){', 'Acme/Shop']);
    expect(missing.failure).toMatch(/Could not resolve/);
    expect(repository).toMatchObject({ defaultBranch: 'main', isArchived: false });
    expect(repository.pullRequests).toMatchObject([
      {
        ...{ slug: 'acme/shop', headRepository: 'acme/shop', headCommit: pull.headCommit },
        ...{ mergeState: 'UNSTABLE', reviewDecision: 'NONE', labels: ['deps'] },
        ...{ pushedAt: day(2), undraftedAt: day(3), hasAutoMerge: false },
        author: { login: 'renovate', isBot: true },
        checks: ['passed', 'passed', 'pending', 'failed'].map((state) => ({ state })),
        reviews: [{ author: ann, verdict: 'approved', commit: pull.headCommit, canWrite: true }],
        openThreads: [{ author: ann, lastAuthor: null }],
      },
    ]);
  });

  test('150 repositories with 600 pull requests, unevenly spread, take under 30 requests', async () => {
    const slugs = times(150, (at) => {
      const repository = server.repository(`acme/r${at}`);
      times(at < 50 ? 12 : 0, () => repository.open({ unknownFor: 1 }));
      return repository.slug;
    });
    const pulls = (await github.list(slugs)).flatMap((one) => one.repository.pullRequests);
    expect(pulls.filter(({ mergeState }) => mergeState === 'CLEAN')).toHaveLength(600);
    expect(server.requests).toHaveLength(15 + 1 + 6);
  });

  test('everything is paged', async () => {
    server.organization('acme', times(201, String));
    times(11, () => shop.open());
    const pull = shop.open();
    times(130, (at) => pull.check(`c${at}`).label(`l${at}`).review(`u${at}`).thread('ann'));
    times(101, () => pull.comment('ann'));
    const { pullRequests } = await listed();
    expect(pullRequests).toHaveLength(12);
    for (const field of ['checks', 'labels', 'reviews', 'openThreads']) {
      expect(pullRequests[11][field]).toHaveLength(130);
    }
    // The labels, the approvals, the threads, the comments and the push.
    expect((await read(pull)).activity).toHaveLength(3 * 130 + 101 + 1);
    expect(await github.membersOf('acme')).toHaveLength(201);
    await expect(github.membersOf('nobody')).rejects.toMatchObject({ code: 'not_found' });
  });

  test('recent merges come with the checks of what they made, and older ones are not paged', async () => {
    times(40, () => shop.open().merge());
    nextDay();
    times(11, () => shop.open().check('ci').merge().check('ci', 'FAILURE'));
    shop.pulls[0].comment('ann');
    const { recentMerges } = await listed({ mergedSince: day(3) });
    expect(recentMerges.map(({ checks }) => checks[0].state)).toEqual(times(11, () => 'failed'));
    expect(server.requests).toHaveLength(2);
  });

  test('mergeability is asked for again only once', async () => {
    const pull = shop.open({ unknownFor: 4 });
    expect((await listed()).pullRequests[0].mergeState).toBe('UNKNOWN');
    expect((await read(pull)).mergeState).toBe('UNKNOWN');
    expect(pull.unknownFor).toBe(0);
  });
});

describe('faults in reading', () => {
  test.each([
    ['Label.name', { labels: null }],
    ['statusCheckRollup', { checks: null }],
    ['CheckSuite.app', { checks: null }],
    ['reviewDecision', { reviewDecision: null }],
    ['PullRequestReview.commit', { reviews: null }],
    ['isResolved', { openThreads: null }],
    ['IssueComment.author', { activity: null }],
    ['refUpdateRule', { requiredChecks: null, canForcePush: null }],
    ['branchProtectionRule', { requiredChecks: null, canForcePush: null }],
    ['autoMergeRequest', { hasAutoMerge: true }],
  ])('an error in %s is not taken for an answer', async (field, expected) => {
    const pull = shop
      .open({ labels: ['hold'] })
      .check()
      .review('ann')
      .thread('ann')
      .comment('ann');
    server.fail({ kind: 'partial', field });
    expect(await read(pull)).toMatchObject({ title: 'Change 1', ...expected });
  });

  test('a lost page makes its list unknown, and a lost pull request fails its repository', async () => {
    const pull = shop.open({ labels: times(21, String) });
    server.fail({ kind: 'status', skip: 1, times: 3 });
    expect((await listed()).pullRequests[0].labels).toBeNull();
    server.fail({ kind: 'partial', field: 'mergeStateStatus', times: 2 });
    expect((await github.list(['acme/shop']))[0].failure).toMatch(/only part.*timed out/);
    await expect(read(pull)).rejects.toThrow(/Cannot read acme\/shop#1/);
  });

  test('a batch is halved until the repository that times out is alone', async () => {
    const slugs = times(4, (at) => server.repository(`acme/r${at}`).slug);
    const on = ({ variables }) => Object.values(variables).includes('r2');
    server.fail({ kind: 'status', status: 504, on, times: Infinity });
    const failures = (await github.list(slugs)).map(({ failure }) => failure);
    expect(failures).toEqual([undefined, undefined, `${server.host} answered 504.`, undefined]);
  });

  test.each(['primary', 'secondary', 'status', 'dropped'])('%s is outlasted', async (kind) => {
    const pull = shop.open();
    server.fail({ kind, on: 'query' });
    server.fail({ kind, on: 'rules', times: 2 });
    expect(await read(pull)).toMatchObject({ requiredChecks: [], canForcePush: true });
  });

  test('a long limit is not waited for, and nothing more is sent', async () => {
    server.fail({ kind: 'primary', seconds: 3000 });
    expect((await github.list(['acme/shop', 'a/b']))[1].failure).toMatch(/rate limit lasts until/);
    await expect(github.viewer()).rejects.toThrow(/rate limit/);
    expect(server.requests).toHaveLength(1);
  });

  test('the waits of one request take five minutes at most', async () => {
    const waits = [];
    const patient = open({ onWait: (seconds) => waits.push(seconds) });
    server.fail({ kind: 'secondary', seconds: 300 });
    await patient.viewer();
    server.fail({ kind: 'secondary', seconds: 60, times: 3 });
    await expect(patient.membersOf('acme')).rejects.toThrow(/rate limit lasts until/);
    expect(waits).toEqual([300, 60, 120]);
  });

  test('a wait can be cancelled', async () => {
    const stop = new AbortController();
    server.fail({ kind: 'secondary', seconds: 200 });
    const waiting = open({ second: 1000, signal: stop.signal, onWait: () => stop.abort() });
    await expect(waiting.viewer()).rejects.toMatchObject({ code: 'cancelled' });
  });
});

describe('one pull request', () => {
  test.each([
    ['CANCELLED', 'SUCCESS', {}, ['passed']],
    ['FAILURE', 'SUCCESS', {}, ['passed']],
    ['SUCCESS', 'QUEUED', {}, ['pending']],
    ['SUCCESS', 'CANCELLED', {}, ['failed']],
    ['CANCELLED', 'SKIPPED', {}, ['passed']],
    ['FAILURE', 'SKIPPED', {}, ['passed', 'failed']],
    ['FAILURE', 'SUCCESS', { workflow: 'other' }, ['passed', 'failed']],
    ['FAILURE', 'SUCCESS', { event: 'pull_request' }, ['passed', 'failed']],
    ['FAILURE', 'SUCCESS', { appId: 7 }, ['passed', 'failed']],
  ])('a check that is %s, and in a later run %s %j, is %j', async (first, next, of, states) => {
    const pull = shop
      .open()
      .check('ci', next, { run: 2, ...of })
      .check('ci', first);
    expect((await read(pull)).checks.map(({ state }) => state)).toEqual(states);
  });

  test('every run of a check counts if the token may not see workflows', async () => {
    const pull = shop.open().check('ci', 'CANCELLED').check('ci', 'SUCCESS', { run: 2 });
    server.fail({ kind: 'partial', field: 'workflowRun' });
    expect((await read(pull)).checks).toMatchObject([{ state: 'failed' }, { state: 'passed' }]);
  });

  test('its required checks are those of classic protection and of rulesets', async () => {
    shop.protection = { main: { checks: [{ name: 'ci', appId: 7 }] } };
    shop.rulesets = { main: { checks: ['scan'] }, 'a/#b': {} };
    const pull = shop.open({ head: 'a/#b' });
    expect(await read(pull)).toMatchObject({
      requiredChecks: [{ name: 'ci', appId: 7 }, { name: 'scan' }],
      canForcePush: false,
    });
    shop.permission = 'READ';
    server.fail({ kind: 'partial', field: 'branchProtectionRule' });
    expect((await read(pull)).requiredChecks).toEqual([{ name: 'ci' }, { name: 'scan' }]);
    server.fail({ kind: 'status', on: 'rules', status: 403, message: 'Upgrade to GitHub Pro' });
    expect((await read(pull)).requiredChecks).toEqual([{ name: 'ci' }]);
    server.fail({ kind: 'status', on: 'rules', status: 403 });
    expect((await read(pull)).requiredChecks).toBeNull();
  });

  test("a fork's branch is writable by leave of its author, and never deleted", async () => {
    const fork = server.repository('ann/shop', { permission: 'READ' });
    const pull = shop.open({ fork });
    expect(await read(pull)).toMatchObject({ headRepository: 'ann/shop', canForcePush: false });
    pull.maintainerCanModify = true;
    expect((await read(pull)).canForcePush).toBe(true);
    fork.deleted = true;
    expect(await read(pull)).toMatchObject({ headRepository: null, headRemote: null });
    expect((await github.deleteHead(await read(pull))).outcome).toBe('refused');
  });

  test('the time of a push is never too early', async () => {
    const pull = shop.open().check();
    const pushedAt = async () => (await read(pull)).pushedAt;
    nextDay();
    pull.comment('ann');
    expect(await pushedAt()).toBe(day(2));
    // A commit that was checked on another branch, and is brought over a day later.
    const commit = shop.push('other', {}, pull.headCommit);
    shop.post(commit, { name: 'ci', state: 'SUCCESS', appId: 1 }, 'other');
    nextDay();
    shop.history.set(`refs/heads/${pull.head}`, commit);
    expect(await pushedAt()).toBe(day(4));
    expect((await read(pull)).activity.at(-1)).toEqual({ at: day(4), actor: null, kind: 'other' });
    nextDay();
    pull.push({}, { force: true });
    nextDay();
    pull.comment('ann');
    expect(await pushedAt()).toBe(day(5));
  });

  test('a comment is our own only until it is edited', async () => {
    const pull = shop.open().comment('me').comment('ann').comment('me');
    nextDay();
    pull.edit('ann', 'Changed');
    const { activity } = await read(pull);
    expect(activity.map(({ isOwn }) => isOwn)).toEqual([true, false, false, undefined, undefined]);
    expect(activity[4]).toEqual({ at: day(3), actor: ann, kind: 'other' });
  });
});

describe('mutations', () => {
  test('each method makes its own history in git, and a conflict is refused', async () => {
    const folder = folderWith();
    server.folder = folder.root;
    const real = server.repository('acme/real');
    const conflicting = real.open({ files: { 'change-2.txt': 'Other' } });
    for (const method of ['rebase', 'squash', 'merge']) {
      const pull = real.open({ title: method });
      expect(await github.merge(await read(pull), method)).toEqual({ outcome: 'done' });
    }
    const log = folder.git('-C', real.remote, 'log', '--first-parent', '--format=%s %p', 'main');
    expect(log).toMatch(/^merge \w+ \w+\nsquash \w+\nChange \d+ \w+\nChange \d+$/);
    const dirty = await read(conflicting);
    expect(dirty.mergeState).toBe('DIRTY');
    expect((await github.merge(dirty, 'merge')).outcome).toBe('refused');
  });

  test('a push that races one is neither merged, queued, approved nor deleted', async () => {
    shop.mergeQueue = true;
    const pull = shop.open({ author: 'ann' });
    const seen = await read(pull);
    server.fail({ on: 'mergePullRequest', before: () => pull.push() });
    expect((await github.merge(seen, 'squash')).reason).toMatch(/Head branch was modified/);
    expect((await github.enqueue(seen)).outcome).toBe('refused');
    await github.approve(seen);
    expect(pull.reviews[0].commit).toBe(seen.headCommit);
    await github.close(seen);
    expect((await github.deleteHead(seen)).outcome).toBe('refused');
    expect(shop.tip(pull.head)).toBe(pull.headCommit);
  });

  test('a branch is deleted once nothing uses or protects it', async () => {
    const merged = await read(shop.open().merge());
    const stacked = shop.open({ base: merged.head });
    expect((await github.deleteHead(merged)).reason).toMatch(/uses it/);
    stacked.close();
    shop.protection = { [merged.head]: {} };
    expect((await github.deleteHead(merged)).reason).toMatch(/protected/);
    shop.protection = {};
    expect(await github.deleteHead(merged)).toEqual({ outcome: 'done' });
    expect(shop.tip(merged.head)).toBeUndefined();
    expect(await github.deleteHead(merged)).toEqual({ outcome: 'done' });
  });

  test.each([
    [{}, 'done', 1],
    [{ kind: 'lost' }, 'unknown', 1],
    [{ kind: 'lost', status: 502 }, 'unknown', 1],
    [{ kind: 'partial', field: 'addComment' }, 'unknown', 0],
    [{ kind: 'primary' }, 'refused', 0],
    [{ kind: 'secondary' }, 'refused', 0],
  ])('with the fault %j, one is sent once and is %s', async (fault, outcome, made) => {
    const pull = shop.open();
    const text = '") { $input } \\ \n';
    server.fail({ ...fault, on: 'addComment' });
    expect((await github.comment(pull, text)).outcome).toBe(outcome);
    expect(pull.comments.map(({ body }) => body)).toEqual(times(made, () => text));
    expect(server.requests).toHaveLength(1);
  });
});
