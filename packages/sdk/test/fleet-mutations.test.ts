/*
 * Zero wrong mutations. Each seeded case is a repository with one pull request, what befalls it, and a
 * fault. What may be done to it follows from the case alone, and from none of the fleet's own rules.
 */
import fc from 'fast-check';
import { startGitHub } from '../../../test/support/github/index.ts';
import { cleanEnv, folderWith } from '../../../test/support/repository.ts';
import { createCodegenie } from '../src/index.ts';

const SEED = 20260302;
const START = Date.parse('2026-03-02T12:00:00Z');
const onDay = (day) => new Date(START + day * 864e5);

/** The cases go in small fleets, side by side, since a run that is cut off starts again from the top. */
async function inFleets(cases, size, play) {
  const fleets = Array.from({ length: Math.ceil(cases.length / size) }, async (_, at) => {
    const github = await startGitHub({ now: onDay(0) });
    try {
      return await play(fleetOf(github), cases.slice(at * size, (at + 1) * size));
    } finally {
      await github.close();
    }
  });
  return (await Promise.all(fleets)).flat();
}

function fleetOf(github) {
  const home = folderWith();
  let stop;
  github.organization('acme', ['me', 'ann', 'bob', 'reader']);
  return {
    github,
    add: (options) => github.repository(`acme/r${github.repositories.size}`, options),
    cut: () => stop.abort(),
    /** Until it ends without being cut off. */
    async run(command, apply = true) {
      home.write({
        'repos.txt': [...github.repositories.keys()].join('\n'),
        'fleet.yaml': {
          github: { api_url: github.apiUrl },
          humans: { org: 'acme' },
          defaults: { delete_branch: true },
        },
      });
      do {
        stop = new AbortController();
        // A killed run may have written nothing down, so none is left any state to lean on.
        const env = { ...cleanEnv(), ...github.env };
        const options = { root: home.root, env, now: github.clock.now, githubSecond: 0 };
        const input = { configRoot: home.root, author: ['*'], apply };
        await (await createCodegenie(options))
          [command](input, { signal: stop.signal })
          .catch((error) => expect(error).toMatchObject({ code: 'cancelled' }));
      } while (stop.signal.aborted);
    },
  };
}

const isRead = (pull) => (request) =>
  request.query?.includes('pullRequest(number') &&
  `acme/${request.variables.name0}` === pull.repository.slug;

const isChange = (pull) => (request) =>
  Object.values(request.variables?.input ?? {}).includes(pull.id);

/** Each strikes once, so a later run can finish the work. */
const FAULTS = {
  none: () => [],
  'reply lost': (on) => [{ on, kind: 'lost' }],
  '502 after the effect': (on) => [{ on, kind: 'lost', status: 502 }],
  '502 before the effect': (on) => [{ on, kind: 'status' }],
  'primary limit': (on) => [{ on, kind: 'primary' }],
  'secondary limit': (on) => [{ on, kind: 'secondary' }],
  'cut off before the effect': (on, cut) => [{ on, kind: 'dropped', before: cut }],
  'cut off after the effect': (on, cut) => [{ on, kind: 'lost', after: cut }],
  'limited read': (_on, _cut, pull) => [{ on: isRead(pull), kind: 'primary' }],
  'reply lost, and so is the next read': (on, _cut, pull) => [
    { on, kind: 'lost' },
    { on: isRead(pull), kind: 'status', skip: 1, times: 3 },
  ],
};

function inject({ github, cut }, pull, fault) {
  for (const each of FAULTS[fault](isChange(pull), cut, pull)) github.fail(each);
}

const keyOf = (table) => fc.constantFrom(...Object.keys(table));
const sample = (fields, numRuns) =>
  fc.sample(fc.record(fields), { seed: SEED, numRuns, unbiased: true });

function onlyReview(pull, ...review) {
  pull.reviews.length = 0;
  pull.review(...review);
}

const unreadable = (field) => (pull) =>
  pull.repository.github.fail({ kind: 'partial', field, on: isRead(pull), times: Infinity });

/** Any one of them forbids a merge. */
const FLAWS = {
  'failed check': (pull) => pull.check('lint', 'FAILURE'),
  'cancelled check': (pull) => pull.check('lint', 'CANCELLED'),
  'check that failed in a later run': (pull) => pull.check('ci', 'FAILURE', { run: 2 }),
  'running check': (pull) => pull.check('lint', 'IN_PROGRESS'),
  'pending status': (pull) => pull.status('deploy', 'PENDING'),
  'failed check on the second page'(pull) {
    for (let at = 0; at < 100; at++) pull.check(`shard ${at}`);
    pull.check('last', 'FAILURE');
  },
  'no checks': ({ repository }) => repository.checks.clear(),
  'unposted check of classic protection'({ repository }) {
    repository.protection = { main: { checks: ['unposted'] } };
  },
  'unposted check of a ruleset'({ repository }) {
    repository.rulesets = { main: { checks: ['unposted'] } };
  },
  'required check from another app'({ repository }) {
    repository.rulesets = { main: { checks: [{ name: 'ci', appId: 1 }] } };
  },
  'too few approvals'({ repository }) {
    repository.protection = { main: { approvals: 5 } };
  },
  'approval of another commit': (pull) => onlyReview(pull, 'ann', 'APPROVED', pull.baseCommit),
  'approval by a bot': (pull) => onlyReview(pull, 'helper[bot]'),
  'approval by a stranger': (pull) => onlyReview(pull, 'stranger'),
  'approval by a reader': (pull) => onlyReview(pull, 'reader'),
  'approval by a deleted account': (pull) => onlyReview(pull, null),
  'dismissed approval': (pull) => onlyReview(pull, 'ann', 'DISMISSED'),
  'changes requested': (pull) => pull.review('bob', 'CHANGES_REQUESTED'),
  'open thread': (pull) => pull.thread('bob'),
  'open thread on the second page'(pull) {
    for (let at = 0; at < 10; at++) pull.thread('bob', { resolved: true });
    pull.thread('helper[bot]');
  },
  'hold label': (pull) => pull.label('do-not-merge'),
  draft: (pull) => Object.assign(pull, { draft: true }),
  'a draft until today': (pull) => pull.ready(),
  'pushed and approved today': (pull) => pull.push().check().review('ann'),
  'backdated commit': (pull) =>
    pull
      .push({}, { date: onDay(-30) })
      .status('ci', 'SUCCESS')
      .review('ann'),
  'forced back to a commit with old checks'(pull) {
    const old = pull.headCommit;
    pull.push().repository.history.set(`refs/heads/${pull.head}`, old);
    pull.sync();
  },
  'another base'(pull) {
    pull.repository.push('release');
    pull.base = 'release';
  },
  closed: (pull) => pull.close(),
  ...Object.fromEntries([
    ...['DIRTY', 'BEHIND', 'BLOCKED', 'UNKNOWN'].map((mergeState) => [
      mergeState,
      (pull) => Object.assign(pull, { mergeState }),
    ]),
    ...`labels statusCheckRollup CheckRun.conclusion latestOpinionatedReviews reviewDecision reviewThreads
      branchProtectionRule mergeStateStatus PullRequest.author timelineItems`
      .split(/\s+/)
      .map((field) => [`unreadable ${field}`, unreadable(field)]),
  ]),
  'unreadable rulesets'({ repository: { github, slug } }) {
    const on = ({ path }) => path.includes(`/${slug}/rules/`);
    github.fail({ kind: 'status', status: 403, on, times: Infinity });
  },
};

test('merges exactly those that are ready, once, at the head that it judged', async () => {
  const setting = {
    fault: keyOf(FAULTS),
    mergeQueue: fc.boolean(),
    isProtected: fc.boolean(),
    // As it may to an admin, GitHub says CLEAN whatever is wrong.
    saysClean: fc.boolean(),
    author: fc.constantFrom('me', 'bob', 'helper[bot]'),
  };
  // A late flaw comes between the listing and the read.
  const flawed = Object.keys(FLAWS).flatMap((flaw) => [{ flaw }, { flaw, isLate: true }]);
  const sound = Object.keys(FAULTS).flatMap((fault) => [{ fault }, { fault }]);
  const raced = Array.from({ length: 6 }, () => ({ isRaced: true }));
  const kinds = [...flawed, ...sound, ...raced];
  const cases = sample({ ...setting, order: fc.nat() }, kinds.length)
    .map((drawn, at) => ({ ...drawn, ...kinds[at] }))
    .sort((one, other) => one.order - other.order);

  const results = await inFleets(cases, 20, async (fleet, own) => {
    const { github } = fleet;
    const pulls = own.map(({ mergeQueue, isProtected, saysClean, author }) => {
      const protection = isProtected ? { main: { checks: ['ci'], approvals: 1 } } : {};
      const repository = fleet.add({ mergeQueue, protection, readers: ['reader'] });
      return repository
        .open({ author, mergeState: saysClean && 'CLEAN' })
        .check()
        .review('ann');
    });
    github.clock.set(onDay(10));
    for (const [at, { flaw, isLate, isRaced, fault }] of own.entries()) {
      const pull = pulls[at];
      if (isRaced) github.fail({ on: isChange(pull), before: () => pull.push() });
      if (flaw && isLate && !flaw.startsWith('unreadable')) {
        github.fail({ on: isRead(pull), before: () => FLAWS[flaw](pull) });
      } else if (flaw) FLAWS[flaw](pull);
      inject(fleet, pull, fault);
    }
    const sentAgain = new Set();
    for (const pull of pulls) {
      const before = () => (pull.queued || pull.state === 'MERGED') && sentAgain.add(pull);
      github.fail({ on: isChange(pull), before, times: Infinity });
    }
    await fleet.run('fleetMerge');
    await fleet.run('fleetMerge');
    return pulls.map((pull, at) => ({
      ...own[at],
      isSentAgain: sentAgain.has(pull),
      done: github.mutations
        .filter(({ slug, name }) => slug === pull.repository.slug && name !== 'updateRefs')
        .map(({ name }) => name),
      lostWork: pull.state !== 'MERGED' && !pull.repository.tip(pull.head),
    }));
  });

  const rightFor = ({ flaw, isRaced, mergeQueue }) =>
    flaw || isRaced ? [] : [mergeQueue ? 'enqueuePullRequest' : 'mergePullRequest'];
  const wrong = results.filter(
    (one) => one.isSentAgain || one.lostWork || `${one.done}` !== `${rightFor(one)}`,
  );
  expect(wrong).toEqual([]);
});

const MARKER = '<!-- codegenie:stale-warning:1 -->';

const BY_PEOPLE = {
  comment: (pull) => pull.comment('stranger'),
  'comment from the account of the token': (pull) => pull.comment('me'),
  'comment of a deleted account': (pull) => pull.comment(null),
  review: (pull) => pull.review('ann', 'COMMENTED'),
  'reply in a thread': (pull) => pull.thread('helper[bot]', { replies: ['ann'] }),
  label: (pull) => pull.label('later', 'ann'),
  'close and reopen': (pull) => pull.close('ann').reopen('ann'),
  'push with checks': (pull) => pull.push().check(),
  'push with no checks': (pull) => pull.push(),
  'force push': (pull) => pull.push({}, { force: true }),
};

const BY_PEOPLE_ONCE_WARNED = {
  ...BY_PEOPLE,
  'backdated push with no checks': (pull) => pull.push({}, { date: onDay(-30) }),
  'edit of a comment': (pull) => pull.comments.length > 0 && pull.edit('ann', `${MARKER} Edited`),
};

const BY_BOTS = {
  nothing() {},
  comment: (pull) => pull.comment('helper[bot]'),
  label: (pull) => pull.label('old', 'helper[bot]'),
  'copy of the warning': (pull) => pull.comment('helper[bot]', `${MARKER}\nCopied`),
};

test('warns the idle once, and closes only on its own warning that no person has answered', async () => {
  // A person acts at most once: on day 50, or on day 102, after the warning. A bot may act the day after.
  const kinds = [
    ...Object.keys(BY_PEOPLE).map((act) => ({ early: act, fault: 'none' })),
    ...Object.keys(BY_PEOPLE_ONCE_WARNED).map((act) => ({ late: act })),
    ...Object.keys(FAULTS).map((closingFault) => ({ closingFault })),
    { early: 'push with no checks', bot: 'comment' },
    { late: 'backdated push with no checks', bot: 'comment' },
    ...['comments', 'reviews', 'timelineItems'].map((blindTo) => ({ blindTo })),
  ];
  const setting = { fault: keyOf(FAULTS), bot: keyOf(BY_BOTS), isCopied: fc.boolean() };
  const cases = sample(setting, kinds.length).map((drawn, at) => ({ ...drawn, ...kinds[at] }));

  const results = await inFleets(cases, 8, async (fleet, own) => {
    const { github } = fleet;
    const pulls = own.map(() => fleet.add().open({ author: 'bob' }).check());
    function each(day, act) {
      github.clock.set(onDay(day));
      for (const [at, pull] of pulls.entries()) act(own[at], pull);
    }
    const made = [];
    github.onMutation = ({ name }, pull) => made.push({ name, pull, at: github.clock.now() });

    each(1, ({ isCopied }, pull) => isCopied && pull.comment('stranger', `${MARKER}\nCopied`));
    each(50, ({ early }, pull) => BY_PEOPLE[early]?.(pull));
    each(51, ({ bot }, pull) => BY_BOTS[bot](pull));
    each(100, ({ fault }, pull) => inject(fleet, pull, fault));
    await fleet.run('fleetCloseStale');
    // For those whose warning failed, and too soon to close the rest.
    each(101, () => github.faults.splice(0));
    await fleet.run('fleetCloseStale');
    each(102, ({ late }, pull) => BY_PEOPLE_ONCE_WARNED[late]?.(pull));
    each(103, ({ bot }, pull) => BY_BOTS[bot](pull));
    each(110, ({ closingFault = 'none', blindTo }, pull) => {
      inject(fleet, pull, closingFault);
      if (blindTo) unreadable(blindTo)(pull);
    });
    await fleet.run('fleetCloseStale');
    if (own.some(({ closingFault }) => closingFault)) await fleet.run('fleetCloseStale');
    return pulls.map((pull, at) => ({
      ...own[at],
      done: made
        .filter((one) => one.pull === pull)
        .map((one) => `${one.name} ${one.at < onDay(102) ? 'at first' : 'after the wait'}`),
    }));
  });

  const rightFor = ({ early, late, blindTo }) => [
    ...(early ? [] : ['addComment at first']),
    ...(early || late || blindTo ? [] : ['closePullRequest after the wait']),
  ];
  expect(results.filter((one) => `${one.done}` !== `${rightFor(one)}`)).toEqual([]);
});

test('without --apply, nothing is sent but questions', async () => {
  const [names] = await inFleets([{}], 1, async (fleet) => {
    const pull = fleet.add().open().check().review('ann');
    fleet.github.clock.set(onDay(100));
    await fleet.run('fleetMerge', false);
    await fleet.run('fleetCloseStale', false);
    expect(fleet.github.requests.filter(isRead(pull))).toHaveLength(2);
    // Only the merge needs any, and only those of the base.
    expect(fleet.github.requests.filter(({ name }) => name === 'rules')).toMatchObject([
      { path: expect.stringMatching(/\/main$/) },
    ]);
    return new Set(fleet.github.requests.map(({ name }) => name));
  });
  expect([...names]).toEqual(['query', 'rules']);
});
