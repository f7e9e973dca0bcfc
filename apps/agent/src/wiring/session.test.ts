import { rmSync } from 'node:fs';
import { openKnowledge } from '@codegenie/sessions';
import { call, finish } from '../../../../test/support/models/index.ts';
import { folderWith, repositoryWith } from '../../../../test/support/repository.ts';
import { APPROVING, agentIn } from '../../../../test/support/run/session.ts';
import {
  filesOf,
  idOf,
  REQUEST,
  RESULT,
  scriptOf,
  writing,
} from '../../../../test/support/run/shop.ts';
import { listSessions, storageOf } from './session.ts';

const note = (id, more = {}) => ({
  id,
  title: `Write ${id}`,
  goal: `Write ${id}.md.`,
  files: [`${id}.md`],
  ...more,
});
const plan = (...tasks) => finish({ summary: 'Notes.', tasks });
const notes = () => repositoryWith({ 'a.md': '', 'b.md': '' });
const statuses = ({ tasks }) => tasks.map(({ id, status }) => `${id} ${status}`);
const lastLine = ({ lines }) => lines.at(-1).text;

test('three tasks, with a parallel wave, a conflict and a failing test, end on a verified branch', async () => {
  const ledger = folderWith().path('ledger');
  const shop = repositoryWith({
    ...filesOf(ledger),
    'AGENTS.md': '\uFEFFPrices are in cents.\r\n',
  });
  shop.write({ 'src/total.js': '// Mine\n' });
  const script = scriptOf(ledger);
  // Neither is answered until both have asked.
  const waiting = [];
  const together = (request) =>
    new Promise((go) => {
      if (waiting.push(go) >= 2) for (const one of waiting) one();
    }).then(() => script(request));
  const agent = await agentIn(shop, (request) =>
    (request.role === 'executor' ? together : script)(request),
  );
  const session = await agent.open();

  const view = await session.ask(REQUEST);

  const { status, branch, summary } = view.ending;
  expect(status).toBe('completed');
  for (const [path, text] of Object.entries(RESULT))
    expect(shop.git('show', `${branch}:${path}`)).toBe(text.trim());
  expect(shop.git('status', '--porcelain')).toBe('M src/total.js');
  expect(view.lines[1].text).toContain('do not see your uncommitted work in 1 path (src/total.js)');
  expect(
    session.events.filter(({ type }) => type === 'wave.planned').map(({ tasks }) => tasks),
  ).toEqual([['1/0.tax', '1/0.discount'], ['1/0.repair.1'], ['1/0.total']]);
  expect(agent.promptsOf('executor').at(-1)).toMatch(
    /Prices are in cents\..*export function total/s,
  );
  expect(agent.promptsOf('debugger')).toEqual([expect.stringContaining('130')]);
  expect(summary).toContain('total: Work out the total (2 attempts)');
  expect(shop.read(/Evidence: (.*)/.exec(summary)[1])).toMatch(
    /failed +node --test test\/total.test.js/,
  );
  expect(lastLine(await session.ask('/memory'))).toContain(
    '1. Every change adds a line to CHANGELOG.md.',
  );
  expect(lastLine(await session.ask('/undo'))).toContain(`git branch -D ${branch}`);
});

test('a spent budget pauses a question, which a resumed session answers', async () => {
  const repository = notes();
  const agent = await agentIn(repository, ({ tools }) =>
    tools.includes('finish') ? finish({ kind: 'question' }) : 'Two notes.',
  );
  const flags = { budget_tokens: 10 };
  const first = await agent.open({ flags });
  expect((await first.ask('What is here?')).ending.code).toBe('budget_spent');
  await expect(agent.open({ resume: true })).rejects.toThrow('is open in another process');
  await first.close();
  expect(await listSessions(repository)).toMatchObject([
    { request: 'What is here?', status: 'paused' },
  ]);

  const second = await agent.open({ flags, resume: true });
  await second.idle();

  expect(second.view().ending).toEqual({ status: 'answered', summary: 'Two notes.' });
  expect(agent.models.requests).toHaveLength(2);
});

test('a cycle goes back to the designer, and so does a remark on the plan', async () => {
  const repository = notes();
  const plans = [
    plan(note('a', { dependsOn: ['b'] }), note('b', { after: ['a'] })),
    plan(note('a')),
    plan(note('b')),
  ];
  const agent = await agentIn(repository, {
    main: () => finish({ kind: 'design' }),
    designer: () => plans.shift(),
  });
  const answer = (_, session) => (plans.length > 0 ? session.say('Only b.') : 'no');

  const { ending } = await (await agent.open({ answer })).ask('Write notes');

  expect(agent.promptsOf('designer').slice(1)).toEqual([
    expect.stringContaining('in a cycle: a -> b -> a'),
    expect.stringContaining('Only b.'),
  ]);
  expect(ending.status).toBe('rejected');
  expect(repository.git('worktree', 'list')).not.toContain('\n');
});

test('a failure that recurs goes to the designer and then the user, and its work is kept', async () => {
  const repository = notes();
  const plans = [
    plan(note('a', { checks: ['grep -q right a.md'] }), note('b', { dependsOn: ['a'] })),
  ];
  const agent = await agentIn(repository, {
    ...APPROVING,
    main: () => finish({ kind: 'design' }),
    designer: () => plans[0],
    executor: (request) => writing(request, { 'a.md': 'wrong' }),
    debugger: () => finish({ summary: 'Nothing.', cause: 'Unknown.' }),
  });
  const answers = ['yes', 'no'];

  const view = await (await agent.open({ answer: () => answers.shift() })).ask('Write notes');

  expect(agent.promptsOf('designer')[1]).toContain('failed 3 times in the same way');
  expect(statuses(view)).toEqual(['a blocked', 'b blocked']);
  expect(view.ending).toMatchObject({ status: 'blocked', branch: undefined });
  expect(repository.git('show', `${/Kept on (\S+)\./.exec(view.ending.summary)[1]}:a.md`)).toBe(
    'wrong',
  );
});

test('fault 2: a headless run does not hang on a permission, and a denied check is no pass', async () => {
  const repository = notes();
  const agent = await agentIn(repository, {
    ...APPROVING,
    main: () => finish({ kind: 'design' }),
    designer: () => plan(note('a', { checks: ['eval true'] })),
    executor: (request) => writing(request, { 'a.md': 'text' }, {}, 'eval true'),
  });
  const headless = await agent.open();
  const { ending } = await headless.ask('Write a note');
  expect(ending).toMatchObject({
    status: 'unverified',
    summary: expect.stringMatching(/not run +eval true: It was not permitted/),
  });
  expect(agent.models.requests.find(({ last }) => last?.name === 'shell').last.content).toMatch(
    /^Denied/,
  );
  await headless.close();

  const attended = await agent.open({ resume: true, answer: () => 'once' });

  expect((await attended.ask('/retry')).ending).toMatchObject({
    status: 'completed',
    branch: ending.branch,
  });
});

test('input during a run revises the plan, and a task that it does not touch goes on', async () => {
  const agent = await agentIn(notes(), {
    ...APPROVING,
    main: ({ task }) =>
      finish(task.includes('now says') ? { action: 'revise' } : { kind: 'design' }),
    designer: ({ task }) =>
      task.includes('No b.') ? plan(note('a')) : plan(note('a'), note('b', { after: ['a'] })),
    executor(request) {
      if (agent.promptsOf('designer').length === 1 && request.turn === 1) session.say('No b.');
      return writing(request, { 'a.md': 'text' });
    },
  });
  const session = await agent.open();

  const view = await session.ask('Write notes');

  expect([view.ending.status, ...statuses(view)]).toEqual(['completed', 'a completed']);
  expect(agent.promptsOf('executor')).toHaveLength(1);
});

test('tasks that pass alone and fail together are repaired, and the lesson becomes a rule with consent', async () => {
  const repository = notes();
  const lesson = 'a.md links to every other note.';
  const knowledge = openKnowledge(await storageOf(repository));
  for (const source of ['one', 'two']) knowledge.learn(lesson, source);
  const agent = await agentIn(repository, {
    ...APPROVING,
    main: () => finish({ kind: 'design' }),
    designer: () => plan(note('a', { checks: ['test ! -s b.md || grep -q b.md a.md'] }), note('b')),
    executor: (request) => writing(request, { [`${idOf(request)}.md`]: 'text' }),
    debugger: (request) =>
      writing(request, { 'a.md': 'See b.md' }, { cause: 'There was no link.' }),
    miner: () => finish({ lessons: [lesson] }),
  });
  const session = await agent.open({ answer: () => 'yes' });

  const view = await session.ask('Write notes');

  expect([view.ending.status, ...statuses(view)]).toEqual([
    'completed',
    'a completed',
    'b completed',
    'repair.1 completed',
  ]);
  expect(agent.promptsOf('executor')[0]).toContain(lesson);
  expect(knowledge.memories()).toMatchObject([{ text: lesson, status: 'rule' }]);
  const { failure } = session.events.find(({ type }) => type === 'wave.checked');
  expect(knowledge.debugRecords(failure.signature)).toMatchObject([
    { cause: 'There was no link.' },
  ]);
});

test('an agent command is the executor, with no key, and an interrupt keeps its work', async () => {
  const repository = notes();
  const agent = await agentIn(repository, {
    main: () => finish({ kind: 'task', title: 'Write a', files: ['a.md'] }),
    reviewer: () => new Promise(() => session.interrupt()),
  });
  const command = [
    'sh',
    '-c',
    'grep "^## Task" > a.md; printenv ANTHROPIC_API_KEY >> a.md; echo Done.',
  ];
  const session = await agent.open({ flags: { executor: { command, prompt_via: 'stdin' } } });

  const { ending } = await session.ask('Write a note');

  expect(ending.status).toBe('cancelled');
  const kept = /Kept on (\S+)/.exec(ending.summary)[1];
  expect(repository.git('show', `${kept}:a.md`)).toBe('## Task change: Write a');
});

test('a deleted worktree is made again, a review is heeded, and a second request builds on the first', async () => {
  const repository = notes();
  const verdicts = ['changes_requested', 'approved', 'approved'];
  const agent = await agentIn(repository, {
    ...APPROVING,
    main: () => finish({ kind: 'task' }),
    executor: (request) =>
      writing(
        request,
        request.task.includes('Write b')
          ? { 'b.md': 'b' }
          : { 'a.md': request.prompt.includes('Longer.') ? 'long' : 'a' },
      ),
    reviewer: () => finish({ verdict: verdicts.shift(), comments: 'Longer.' }),
  });
  const first = await agent.open();
  first.watch((event) => event?.step?.outcome?.changedFiles && first.close());
  await first.ask('Write a');
  await first.close();
  rmSync(first.events.findLast(({ type }) => type === 'worktree.made').path, { recursive: true });
  const second = await agent.open({ resume: true });
  await second.idle();

  const { branch } = (await second.ask('Write b')).ending;

  expect(['a.md', 'b.md'].map((path) => repository.git('show', `${branch}:${path}`))).toEqual([
    'long',
    'b',
  ]);
});

test("fault 10: undo takes back the agent's changes, and spares the user's and the index", async () => {
  const lines = (first, last) => `${first}\r\n${'same\r\n'.repeat(8)}${last}\r\n`;
  const repository = repositoryWith({
    '.gitattributes': '* text=auto\n',
    'a.md': lines('old', 'old'),
    'b.md': '',
  });
  repository.write({ 'a.md': lines('staged', 'old'), 'gone.md': 'untracked' });
  // One that git tracks is ignored too.
  repository.write({ '.gitignore': 'gone.md\nb.md\n' });
  repository.git('add', 'a.md');
  const index = repository.git('ls-files', '--stage');
  const agent = await agentIn(repository, ({ turn }) => {
    repository.write({ 'meanwhile.md': `mine ${turn}` });
    const edit = call('edit', { path: 'a.md', edits: [{ old: 'staged', new: 'agent' }] });
    const shell = call('shell', { command: 'echo agent > new.md; echo agent > b.md' });
    const remove = [call('read', { path: 'gone.md' }), call('delete', { path: 'gone.md' })];
    return [[call('read', { path: 'a.md' }), edit, shell, ...remove], 'Changed.'][turn];
  });
  const session = await agent.open();
  expect(lastLine(await session.ask('/direct'))).toContain(
    'on top of your uncommitted work (2 paths)',
  );
  await session.ask('Change things');
  repository.write({ 'a.md': repository.read('a.md').replace('old', 'later'), 'b.md': 'mine' });

  expect(lastLine(await session.ask('/undo'))).toBe(
    "Took back the agent's changes to a.md, gone.md and new.md. Left b.md, where you have since changed the same lines.",
  );

  expect(['a.md', 'b.md', 'gone.md', 'meanwhile.md'].map(repository.read)).toEqual([
    lines('staged', 'later'),
    'mine',
    'untracked',
    'mine 1',
  ]);
  expect(repository.has('new.md')).toBe(false);
  expect(repository.git('ls-files', '--stage')).toBe(index);
  expect(lastLine(await session.ask('/undo'))).toBe('There is nothing to undo.');
  expect((await session.ask('/done')).isDirect).toBe(false);
});

test('tests that failed before are flagged and not debugged, and no change is not "completed"', async () => {
  const repository = repositoryWith({
    'package.json': { type: 'module', scripts: { test: 'node --test' } },
    'a.js': 'export const a = () => 1;\n',
    'a.test.js':
      "import test from 'node:test';\nimport { a } from '../a.js';\ntest('old', () => { a(); throw new Error('Broken'); });\n",
  });
  const files = {};
  const agent = await agentIn(repository, {
    ...APPROVING,
    main: () => finish({ kind: 'task' }),
    reviewer: () => finish({ verdict: files['a.js'] ? 'blocked' : 'approved' }),
    executor: (request) => writing(request, files, { summary: 'It is so already.' }),
  });
  const session = await agent.open();
  expect((await session.ask('Return 1')).ending).toMatchObject({
    status: 'unchanged',
    summary: expect.stringMatching(/^Nothing was changed\. It is so already\.\s+Tasks\s+no change/),
  });

  files['a.js'] = 'export const a = () => 2;\n';

  await session.ask('Return 2');

  expect(agent.promptsOf('reviewer')[1]).toContain(
    'node --test: flagged. It failed in the same way before this change.',
  );
});

test('sessions that came with the repository are refused', async () => {
  const agent = await agentIn(repositoryWith({ '.codegenie/data/sessions/knowledge.db': '' }), {});
  await expect(agent.open()).rejects.toThrow('git tracks files in .codegenie/data/sessions');
});

test('in a small window, the bundle and the change leave room for the work', async () => {
  const source = (at) => `export const tax${at} = (price) => price * ${at} + 12345 - price / 99;\n`;
  const repository = repositoryWith({
    'tax.js': Array.from({ length: 600 }, (_, at) => source(at)).join(''),
    'AGENTS.md': '\n',
    'CLAUDE.md': 'Be brief.',
  });
  const agent = await agentIn(repository, {
    ...APPROVING,
    main: () => finish({ kind: 'task', files: ['tax.js', 'rates.md'] }),
    executor: ({ turn }) =>
      [call('shell', { command: 'seq 20000 > rates.md' }), finish({ summary: 'Listed.' })][turn],
  });
  const session = await agent.open({ flags: { context_window: 8192 } });
  expect((await session.ask('List the tax rates')).ending.status).toBe('completed');
  expect(agent.promptsOf('reviewer')[0]).toMatch(/Be brief\..*middle of the change is left out/s);
});
