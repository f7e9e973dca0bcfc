import { readFileSync, rmSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { runCli } from '../apps/cli/src/cli.ts';
import { createCodegenie } from '../packages/sdk/src/index.ts';
import { bytesOf } from './support/fingerprint.ts';
import { startGitHub } from './support/github/index.ts';
import { cleanEnv, folderWith, repositoryWith } from './support/repository.ts';

const MONDAY = '2026-03-02T12:00:00Z';
const STATE = '.local/state/codegenie/fleet';

let github: Awaited<ReturnType<typeof startGitHub>>;
beforeAll(async () => {
  github = await startGitHub({ now: MONDAY });
});
afterEach(() => github.reset());
afterAll(() => github.close());

/** A user's home, whose fleet is every repository of the server. */
async function fleetWith(settings = {}, more = []) {
  const slugs = [...github.repositories.keys(), ...more];
  const home = folderWith({ '.config/codegenie/repos.txt': slugs.join('\n') });
  const configure = (values) =>
    home.write({
      '.config/codegenie/fleet.yaml': { github: { api_url: github.apiUrl }, ...values },
    });
  configure(settings);
  const env = { ...cleanEnv(home), ...github.env };
  async function cli(...argv) {
    let text = '';
    const output = { write: (part) => (text += part) };
    const terminal = { stdin: Readable.from([]), stdout: output, stderr: output, env };
    const code = await runCli(['fleet', ...argv], terminal, new AbortController().signal);
    return { code, text };
  }
  const repo = await createCodegenie({
    root: home.root,
    env,
    now: () => github.clock.now(),
    githubSecond: 1,
  });
  return { ...repo, home, env, cli, configure, isRaised: () => home.has(`${STATE}/ATTENTION`) };
}

const ready = (repository, options) => repository.open(options).check().review('ann');
const later = (days) => github.clock.advance({ days });
const done = () => github.mutations.map(({ name, slug, number }) => `${name} ${slug}#${number}`);
const outcomes = ({ pullRequests }) => pullRequests.map(({ outcome, check }) => check ?? outcome);
const logOf = ({ folder }, name) =>
  readFileSync(`${folder}/${name}.log`, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

function cloneOf(slug) {
  const clone = repositoryWith({ 'a.txt': 'a', '.gitattributes': '* filter=spy' });
  clone.link('link', 'a.txt');
  clone.git('add', 'link');
  clone.git('commit', '--message', 'Add a link');
  clone.git('remote', 'add', 'origin', `git@github.example.test:${slug}.git`);
  clone.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  clone.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/main');
  return clone;
}

describe('report', () => {
  test('gives each pull request the first state that fits', async () => {
    github.organization('acme', ['me', 'ann', 'robot']);
    const shop = github.repository('acme/shop');
    shop.open();
    later(90);
    shop.push('next');
    shop.open({ base: 'next' });
    shop.open({ draft: true });
    shop.open({ mergeState: 'DIRTY' });
    shop.open().check('lint', 'FAILURE');
    ready(shop).thread('ann');
    shop.open().check().review('robot');
    ready(shop).thread('stranger');
    ready(shop);
    ready(shop, { mergeState: 'BEHIND' });
    shop.open({ author: 'ann' });
    shop.open().merge().check('deploy', 'FAILURE');
    const fleet = await fleetWith({ humans: { org: 'acme', exceptions: ['robot'] } });

    const result = await fleet.fleetReport();
    expect(result.pullRequests.map((each) => [each.state, each.needsAttention])).toEqual([
      ['stale', true],
      ['non-default-base', false],
      ['draft', false],
      ['conflicts', true],
      ['blocked-by-ci', true],
      ['awaiting-human-response', true],
      ['awaiting-human-response', false],
      ['awaiting-bot-response', false],
      ['ready-to-merge', true],
      ['behind', true],
    ]);
    expect(result).toMatchObject({ exitCode: 2, filteredOut: 1, failedMerges: [{ number: 12 }] });
    expect(done()).toEqual([]);
  });

  test('filters, of which a flag replaces a key', async () => {
    github.repository('acme/shop').open({ author: 'renovate[bot]' });
    github.repository('acme/shop-api').open();
    github.repository('other/shop').open();
    const fleet = await fleetWith({ filters: { bots: { org: 'ACME', author: 'renovate[bot]' } } });
    const found = async (input) =>
      (await fleet.fleetReport(input)).pullRequests.map(({ repo }) => repo);

    expect(await found({ filter: 'bots' })).toEqual(['acme/shop']);
    expect(await found({ filter: 'bots', author: ['*'] })).toEqual(['acme/shop', 'acme/shop-api']);
    expect(await found({ repo: ['*-api'], mergeableState: ['clean'] })).toEqual(['acme/shop-api']);
    await expect(found({ filter: 'bot' })).rejects.toThrow('Did you mean "bots"?');
    await expect(found({ repo: ['acme/shpo'] })).rejects.toThrow('Did you mean "acme/shop"?');
  });

  test('a repository that fails a check is skipped, and a missing clone is no failure', async () => {
    github.repository('acme/old', { archived: true });
    github.repository('acme/renamed', { defaultBranch: 'trunk' });
    github.repository('acme/shop').open({ draft: true });
    github.repository('acme/twin');
    const { root: path } = cloneOf('acme/renamed');
    const repos = { 'acme/renamed': { path }, 'acme/twin': { path } };
    const fleet = await fleetWith({ repos }, ['acme/gone']);

    const result = await fleet.fleetReport({ impact: true });
    expect(result.repositories.map(({ repo, skipped }) => [repo, skipped?.check])).toEqual([
      ['acme/gone', 'github.reachable'],
      ['acme/old', 'github.not_archived'],
      ['acme/renamed', 'local.default_branch_in_sync'],
      ['acme/shop', undefined],
      ['acme/twin', 'local.remote_matches'],
    ]);
    expect(result).toMatchObject({ exitCode: 3, pullRequests: [{ risk: 'unknown' }] });
    const strict = await fleet.fleetReport({ repo: ['shop'], require: ['local.exists'] });
    expect(strict.repositories[0].skipped.check).toBe('local.exists');
  });

  test('members are cached until their time is up, and a failure to fetch them stops the run', async () => {
    github.organization('acme', ['me']);
    github.repository('acme/shop').open();
    const fleet = await fleetWith({ humans: { org: 'acme', cache_ttl_hours: 30 } });
    await fleet.fleetReport();
    github.organizations.clear();
    later(1);
    expect((await fleet.fleetReport()).pullRequests[0].isAuthorHuman).toBe(true);
    await expect(fleet.fleetReport({ refreshOrgMembers: true })).rejects.toThrow(
      'org.members.fresh',
    );
    later(1);
    await expect(fleet.fleetReport()).rejects.toMatchObject({ code: 'check_failed' });
    expect(await fleet.fleetReport({ skipCheck: ['org.members.fresh'] })).toMatchObject({
      exitCode: 4,
      pullRequests: [{ isAuthorHuman: true }],
    });
  });

  test('a title stays text in the terminal and in Markdown', async () => {
    const title = '\u001B[2J`x` <img src=x>\n# @all';
    github.repository('acme/shop').open({ title, mergeState: 'DIRTY' });
    github.clock.set(Date.now());
    const { cli } = await fleetWith({ defaults: { stale_age_days: 36_500 } });
    const { code, text } = await cli('report');
    expect(code).toBe(2);
    expect(text).toContain('acme/shop#1  \uFFFD[2J`x` <img src=x> # @all  conflicts');
    expect((await cli('show')).text).toContain('``\uFFFD[2J`x` <img src=x> # @all``: conflicts');
  });
});

describe('merge', () => {
  test('needs --apply, takes one in each repository, and honours a queue', async () => {
    const shop = github.repository('acme/shop', { mergeMethods: ['squash'] });
    const [first] = [ready(shop).check('ci', 'CANCELLED', { run: 0 }), ready(shop)];
    ready(github.repository('acme/queue', { mergeQueue: true }));
    const fleet = await fleetWith();
    later(3);
    expect(outcomes(await fleet.fleetMerge())).toEqual(['would-enqueue', 'would-merge', 'skipped']);
    expect(done()).toEqual([]);

    const result = await fleet.fleetMerge({ apply: true, repo: ['shop'] });
    expect(github.mutations.map(({ input }) => input)).toMatchObject([
      { expectedHeadOid: first.headCommit, mergeMethod: 'SQUASH' },
    ]);
    expect(logOf(result, 'actions')).toMatchObject([
      { action: 'merge', step: 'begin', actor: 'me', number: 1 },
      { step: 'end', result: { outcome: 'done' } },
    ]);
    const queue = async () => outcomes(await fleet.fleetMerge({ apply: true, repo: ['queue'] }));
    expect([await queue(), await queue()]).toEqual([['enqueued'], ['pr.is_open']]);
  });

  test('each check holds back what it should', async () => {
    const shop = github.repository('acme/shop');
    ready(shop, { draft: true });
    shop.open().review('ann');
    shop.open().check();
    ready(shop).push().check();
    shop.open().check().review('helper[bot]');
    ready(shop).review('bob', 'CHANGES_REQUESTED');
    ready(shop, { mergeState: 'BEHIND' });
    ready(shop, { labels: ['DO-NOT-MERGE/docs'] });
    ready(shop).thread('helper[bot]');
    ready(shop, { author: null });
    ready(github.repository('acme/vault'));
    ready(github.repository('acme/x-capped'));
    later(2);
    ready(shop);
    later(2);
    const repos = { 'acme/x-capped': { max_risk: 'high' } };
    const fleet = await fleetWith({ deny_list: ['acme/va*'], repos });

    const result = await fleet.fleetMerge({ apply: true, author: ['*'] });
    expect(outcomes(result)).toEqual([
      'pr.merge_permitted',
      'pr.required_checks_green',
      ...Array(4).fill('pr.approved_per_policy'),
      'pr.mergeable_state_clean',
      'pr.no_blocking_label',
      'pr.no_unresolved_threads',
      'pr.author_known',
      'pr.age_threshold',
      'pr.risk_within_cap',
    ]);
    expect(result.repositories[1].skipped.check).toBe('repo.not_in_deny_list');
    expect(done()).toEqual([]);
  });

  test("with every check skipped that can be, the branch's rules and full knowledge still hold", async () => {
    const protection = { main: { checks: ['ci', 'security'] } };
    ready(github.repository('acme/guarded', { protection }), { mergeState: 'CLEAN' });
    ready(github.repository('acme/never'));
    ready(github.repository('acme/vague'));
    const fleet = await fleetWith({ repos: { 'acme/never': { merge_policy: 'never' } } });
    const { checks } = await fleet.fleetInvariants();
    const skipCheck = checks.filter(({ isSkippable }) => isSkippable).map(({ name }) => name);

    const result = await fleet.fleetMerge({ apply: true, skipCheck, repo: ['guarded', 'never'] });
    expect(outcomes(result)).toEqual(['pr.branch_rules_met', 'pr.merge_permitted']);
    expect(result.exitCode).toBe(4);
    expect(logOf(result, 'invariants')).toContainEqual(
      expect.objectContaining({ level: 'WARNING', check: 'pr.age_threshold', by: '--skip-check' }),
    );
    github.fail({ kind: 'partial', field: 'labels', times: 99 });
    const vague = await fleet.fleetMerge({ apply: true, skipCheck, repo: ['vague'] });
    expect([outcomes(vague), done()]).toEqual([['pr.fully_known'], []]);
  });

  test('decides on a fresh read, pins the head, and reads again after a lost reply', async () => {
    const [held, raced] = ['held', 'raced', 'lost'].map((name) =>
      ready(github.repository(`a/${name}`)),
    );
    const fleet = await fleetWith();
    later(3);
    const merge = (name) => fleet.fleetMerge({ apply: true, repo: [name] });

    const isListing = ({ query }) => /pullRequests\(/.test(query);
    github.fail({ on: isListing, after: () => held.label('hold') });
    expect(outcomes(await merge('held'))).toEqual(['pr.no_blocking_label']);
    github.fail({ on: 'mergePullRequest', before: () => raced.push() });
    expect(await merge('raced')).toMatchObject({
      exitCode: 2,
      pullRequests: [{ outcome: 'refused' }],
    });
    github.fail({ on: 'mergePullRequest', kind: 'lost' });
    expect(outcomes(await merge('lost'))).toEqual(['merged']);
    expect(done()).toEqual(['mergePullRequest a/lost#1']);
  });

  test('--approve is for listed bots, and the branch goes only if the policy says so', async () => {
    const shop = github.repository('acme/shop', { protection: { main: { approvals: 1 } } });
    for (const author of ['other[bot]', 'renovate[bot]']) shop.open({ author }).check();
    const fleet = await fleetWith({ bots: ['renovate'], defaults: { delete_branch: true } });
    later(3);
    const result = await fleet.fleetMerge({ apply: true, approve: true, author: ['*'] });
    expect(outcomes(result)).toEqual(['pr.approved_per_policy', 'merged']);
    expect(result.pullRequests[1].reason).toBe('after approving it; its branch is deleted');
    expect(done()[0]).toBe('addPullRequestReview acme/shop#2');
    expect(shop.tip('change-2')).toBeUndefined();
  });

  test('work in a clone holds it back, and reading the clone runs and changes nothing', async () => {
    ready(github.repository('acme/shop'), { head: 'work' });
    const clone = cloneOf('acme/shop');
    clone.git('checkout', '-b', 'work');
    const spy = `touch ${clone.path('.git/ran')}; cat`;
    const fleet = await fleetWith({ repos: { 'acme/shop': { path: clone.root } } });
    later(3);
    const reason = async () => (await fleet.fleetMerge()).pullRequests[0].reason;

    expect(await reason()).toBeUndefined();
    clone.git('commit', '--allow-empty', '--message', 'Go on');
    expect(await reason()).toBe(`work has unpushed work in ${clone.root}`);
    for (const key of ['filter.spy.clean', 'core.fsmonitor']) clone.git('config', key, spy);
    clone.write({ 'a.txt': 'b' });
    const stamp = () => statSync(clone.path('.git/index')).ctimeMs;
    const before = stamp();
    expect(await reason()).toBe(`work has uncommitted work in ${clone.root}`);
    expect([stamp(), clone.has('.git/ran')]).toEqual([before, false]);
  });

  test('a risk above the cap does not merge, whatever settings it brings, and a late label is seen', async () => {
    github.folder = folderWith().root;
    const shop = github.repository('acme/shop', {
      files: {
        'tax.js': 'export function tax() {}\n',
        'cart.js': "import { tax } from './tax.js';\ntax();\n",
      },
    });
    github.folder = undefined;
    const hiding = {
      'tax.js': 'export function vat() {}\n',
      '.codegenie/config.yaml': 'exclude: ["*.js"]\n',
    };
    ready(shop, { files: hiding });
    const harmless = ready(shop, { files: { 'README.md': 'A shop.\n' } });
    const clone = folderWith();
    clone.git('clone', shop.remote, '.');
    const before = bytesOf(clone);
    const fleet = await fleetWith({
      humans: { always_human: ['ann'] },
      repos: { 'acme/shop': { path: clone.root, max_risk: 'medium' } },
    });
    later(3);
    const merge = async () => outcomes(await fleet.fleetMerge({ apply: true }));

    const { pullRequests } = await fleet.fleetReport({ impact: true });
    expect(pullRequests.map(({ risk }) => risk)).toEqual(['high', 'low']);
    // It comes after the read, while the risk is worked out.
    const isItsRead = ({ variables }) => variables?.number0 === harmless.number;
    github.fail({ on: isItsRead, after: () => harmless.label('hold') });
    expect(await merge()).toEqual(['pr.risk_within_cap', 'pr.no_blocking_label']);
    harmless.labels = [];
    expect(await merge()).toEqual(['pr.risk_within_cap', 'merged']);
    expect(bytesOf(clone)).toEqual(before);
  });

  test('a run that has lost its lock changes nothing', async () => {
    ready(github.repository('acme/shop'));
    const fleet = await fleetWith();
    later(3);
    github.fail({
      before: () => rmSync(fleet.home.path(`${STATE}/locks/run`), { recursive: true }),
    });
    await expect(fleet.fleetMerge({ apply: true })).rejects.toMatchObject({ code: 'locked' });
    expect(done()).toEqual([]);
  });
});

describe('close-stale', () => {
  test('warns once, waits, and closes whatever bots have said', async () => {
    const pull = github.repository('acme/shop').open();
    const fleet = await fleetWith();
    const after = async (days, apply = true) => {
      later(days);
      return outcomes(await fleet.fleetCloseStale({ apply }))[0];
    };
    expect(await after(89)).toBe('pr.stale_permitted');
    expect(await after(1, false)).toBe('would-warn');
    github.fail({ on: 'addComment', kind: 'lost' });
    expect(await after(0)).toBe('warned');
    expect(await after(6)).toBe('pr.previously_warned');
    pull.comment('helper[bot]');
    expect(await after(1, false)).toBe('would-close');
    fleet.configure({ defaults: { stale_policy: 'warn-only' } });
    expect(await after(0)).toBe('skipped');
    fleet.configure({});
    expect(await after(0)).toBe('closed');
    expect(done()).toEqual(['addComment acme/shop#1', 'closePullRequest acme/shop#1']);
  });

  test('only our own warning counts, and a person voids it', async () => {
    const shop = github.repository('acme/shop');
    const [, forged, answered, quoted, pushed] = Array.from({ length: 5 }, () => shop.open());
    later(90);
    const warning = '<!-- codegenie:stale-warning:1 -->\nIdle.';
    for (const pull of shop.pulls) pull.comment(pull === forged ? 'helper[bot]' : 'me', warning);
    later(1);
    answered.comment('stranger');
    quoted.comment('me', `> ${warning}`);
    pushed.push();
    const fleet = await fleetWith();
    later(7);
    const next = async () => outcomes(await fleet.fleetCloseStale());
    expect(await next()).toEqual(['would-close', 'would-warn', ...Array(3).fill('pr.inactive')]);
    later(90);
    expect(await next()).toEqual(['would-close', ...Array(4).fill('would-warn')]);
  });
});

describe('runs', () => {
  test('ATTENTION lasts until its run is seen, acknowledged or superseded', async () => {
    const pull = github.repository('acme/shop').open({ mergeState: 'DIRTY' });
    github.repository('acme/calm');
    const fleet = await fleetWith();
    const stays = async (step) => {
      await fleet.fleetReport();
      await step();
      return fleet.isRaised();
    };
    expect(await stays(() => fleet.fleetMerge())).toBe(true);
    expect(await stays(() => fleet.fleetShow({ command: 'merge' }))).toBe(true);
    expect(await stays(() => fleet.fleetShow({ command: 'report', path: true }))).toBe(true);
    expect(await stays(() => fleet.fleetReport({ repo: ['calm'] }))).toBe(true);
    expect(await stays(() => fleet.fleetShow({ command: 'report' }))).toBe(false);
    expect(await stays(() => fleet.fleetShow())).toBe(false);
    expect(await stays(() => fleet.cli('ack'))).toBe(false);
    expect(await stays(() => pull.close() && fleet.fleetReport())).toBe(false);
  });

  test("a clean run of one's own pull requests leaves the ATTENTION that others' raised", async () => {
    github.repository('acme/shop').open({ author: 'ann', mergeState: 'DIRTY' });
    const fleet = await fleetWith();
    await fleet.fleetReport({ author: ['*'] });
    expect([(await fleet.fleetReport()).exitCode, fleet.isRaised()]).toEqual([0, true]);
  });

  test('only the latest are kept, and one that raised ATTENTION', async () => {
    github.repository('acme/shop').open({ mergeState: 'DIRTY' });
    github.repository('acme/calm');
    const fleet = await fleetWith({ defaults: { retain_runs: 1 } });
    const ids = [];
    for (const repo of [[], ['calm'], ['calm']])
      ids.push((await fleet.fleetReport({ repo })).runId);
    expect(fleet.home.list(`${STATE}/runs`)).toEqual([ids[0], ids[2]]);
    expect((await fleet.fleetShow({ run: ids[0], state: true })).text).toContain(
      'state: conflicts',
    );
  });

  test('a structural failure exits 1, and is on the dashboard', async () => {
    github.repository('acme/shop');
    const { cli, env, isRaised } = await fleetWith();
    env.GH_TOKEN = 'expired';
    expect((await cli('merge', '--apply')).code).toBe(1);
    expect((await cli('show')).text).toMatch(/## merge --apply, .* exit 1\n\nThe run stopped/);
    expect((await cli('show', 'merge', '--invariants')).text).toContain('gh.authenticated');
    expect(isRaised()).toBe(false);
  });

  test.each([
    ['report --aply', "Unknown option '--aply'"],
    ['merge --skip-check pr.age_treshold', 'Did you mean "pr.age_threshold"?'],
    ['close-stale --skip-check pr.previously_warned', 'cannot be skipped'],
    ['merge --skip-check pr.age_threshold --require pr.age_threshold', 'both required and skipped'],
    ['report --author ann,bob', 'Give each login apart'],
    ['show merge', 'Run "codegenie fleet merge" first'],
    ['show --state --errors', 'not both'],
  ])('wrong usage exits 1: %s', async (line, message) => {
    const { cli } = await fleetWith({}, ['acme/shop']);
    expect(await cli(...line.split(' '))).toEqual({
      code: 1,
      text: expect.stringContaining(message),
    });
  });

  test('the manual lists every check, and says which are fixed', async () => {
    const manual = readFileSync(new URL('../docs/fleet-checks.md', import.meta.url), 'utf8');
    const rows = [...manual.matchAll(/^\| `(\w+\.[\w.]+)` \|.*?( Yes \|)?$/gm)];
    const { checks } = await (await fleetWith()).fleetInvariants();
    expect(Object.fromEntries(rows.map(([, name, fixed]) => [name, !fixed]))).toEqual(
      Object.fromEntries(checks.map(({ name, isSkippable }) => [name, isSkippable])),
    );
  });

  test("--list-checks runs nothing, and shows a repository's own changes", async () => {
    const own = { skip_checks: ['pr.age_threshold'], extra_checks: ['local.exists'] };
    const { cli, home } = await fleetWith({ repos: { 'a/b': own } }, ['a/b', 'a/c']);
    expect((await cli('merge', '--list-checks')).text).not.toMatch(/skip_checks|local\.exists/);
    const { code, text } = await cli('merge', '--list-checks', '--repo', 'b');
    expect(text).toMatch(/local\.exists.*merge; skipped by skip_checks/s);
    expect([code, github.requests, home.has(STATE)]).toEqual([0, [], false]);
  });
});
