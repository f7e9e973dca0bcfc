import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';
import { SHOP } from './shop.ts';

const FINDING = { id: 'f1', title: 'taxOf rejects a negative amount', relevance_category: 'bug' };
const ids = { runId: 'r1', findingId: 'f1' };
const ACTIONS = {
  refine: (repo) => repo.findingRefine({ ...ids, refinedPrompt: 'Let taxOf take refunds' }),
  start: (repo) => repo.findingStart(ids),
  ask: (repo) => repo.findingClarify({ ...ids, kind: 'agent_question', content: 'Refunds too?' }),
  answer: (repo) =>
    repo.findingClarify({ ...ids, kind: 'user_answer', content: 'Yes', meta: { b: 1, a: 2 } }),
  finalize: (repo) => repo.findingFinalize(ids),
  abort: (repo) => repo.findingAbort({ ...ids, reason: 'wrong question' }),
  prepare: (repo) => repo.prdPrepare(ids),
};

/** A finding that has been extracted, and taken through these actions. */
async function after(actions, { folder = folderWith({}), ...options } = {}) {
  const repo = await open(folder, options);
  await repo.findingExtract({ finding: FINDING, runId: 'r1' });
  for (const action of actions.split(' ').filter(Boolean)) await ACTIONS[action](repo);
  const path = (file) =>
    folder.path(
      `.codegenie/data/findings/runs/r1/${file === 'index.json' ? '' : 'findings/f1/'}${file}`,
    );
  return { ...repo, path, stored: (file) => JSON.parse(readFileSync(path(file), 'utf8')) };
}

const codeOf = (call) =>
  call.then(
    () => 'ok',
    ({ code }) => code,
  );

test.each([
  ['', 'ask:no_session finalize:no_session abort:no_session prepare:stage_2_not_verified'],
  [
    'start',
    'start:illegal_transition answer:alternation_violation finalize:no_clarification_round',
  ],
  ['start ask', 'ask:alternation_violation finalize:unanswered_question abort:ok'],
  ['start ask answer', 'answer:alternation_violation finalize:schema_not_ok ask:ok'],
  ['start abort', 'ask:already_aborted finalize:already_aborted abort:already_aborted start:ok'],
  [
    'refine start ask answer finalize',
    'start:already_finalized ask:already_finalized finalize:already_finalized abort:already_finalized refine:already_finalized',
  ],
])('after "%s": %s', async (done, outcomes) => {
  const repo = await after(done);
  for (const [action, code] of outcomes.split(' ').map((pair) => pair.split(':')))
    expect([action, await codeOf(ACTIONS[action](repo))]).toEqual([action, code]);
});

test('the digest is of the stored transcript, and an edit of that is found', async () => {
  const repo = await after('refine start ask answer');
  const { transcriptDigest, verifiedKind } = await repo.findingFinalize({ findingId: 'f1' });
  const session = repo.stored('stage-2.session.json');
  expect(transcriptDigest).toBe(
    createHash('sha256').update(JSON.stringify(session.transcript)).digest('hex'),
  );
  expect(verifiedKind).toEqual({ schemaOk: true, completenessOk: true, userAcknowledged: false });
  expect(repo.stored('index.json').findings.f1).toMatchObject({
    stage: 'finalized',
    verified: true,
  });

  session.transcript[1].content = 'No';
  writeFileSync(repo.path('stage-2.session.json'), JSON.stringify(session));
  expect(await repo.findingShow(ids)).toMatchObject({ verified: false });
  await expect(repo.prdPrepare(ids)).rejects.toThrow('has changed since it was finalized');
});

test('only a yes from a person, to the very transcript, is an acknowledgement', async () => {
  const acknowledge = (repo) => repo.findingFinalize({ ...ids, acknowledge: true });
  expect(await codeOf(acknowledge(await after('refine start ask answer')))).toBe(
    'not_acknowledged',
  );

  let reply = async () => false;
  const repo = await after('refine start ask answer', { confirm: (question) => reply(question) });
  expect(await codeOf(acknowledge(repo))).toBe('not_acknowledged');
  reply = () => ACTIONS.ask(repo).then(() => ACTIONS.answer(repo));
  await expect(acknowledge(repo)).rejects.toThrow('changed meanwhile');
  reply = async (question) => question.includes('Q: Refunds too?\nA: Yes');
  await acknowledge(repo);
  expect(repo.stored('stage-2.verified.json').verified_kind.user_acknowledged).toBe(true);
});

test('starting again keeps every aborted transcript', async () => {
  const repo = await after('start ask abort start ask answer abort start');
  const { session, abortedSessions } = await repo.findingShow(ids);
  expect(session.transcript).toEqual([]);
  expect(
    abortedSessions.map(({ transcript, abortReason }) => [transcript.length, abortReason]),
  ).toEqual([
    [1, 'wrong question'],
    [2, 'wrong question'],
  ]);
});

test('bad requests say what is wrong', async () => {
  const repo = await after('start');
  const extract = (more) => repo.findingExtract({ finding: { ...FINDING, ...more }, runId: 'r1' });
  await expect(extract({ title: undefined })).rejects.toThrow('title: it is missing');
  for (const id of ['', '.a', 'a..b', 'a/b', 'a\n', 'a'.repeat(129)])
    expect(await codeOf(extract({ id }))).toBe('unsafe_id');
  expect(await codeOf(extract({ title: 'Another' }))).toBe('illegal_transition');
  expect(await codeOf(extract({}))).toBe('ok');
  expect(await codeOf(repo.findingExtract({}))).toBe('bad_request');
  expect(await codeOf(repo.findingExtract({ finding: repo.path('none.json') }))).toBe('not_found');
  expect(await codeOf(repo.findingRefine({ ...ids, refinedPrompt: ' ' }))).toBe('empty_prompt');
  await expect(repo.findingStart({ findingId: 'f2' })).rejects.toThrow('Did you mean "f1"?');
  await repo.findingExtract({ finding: FINDING });
  expect(await codeOf(repo.findingShow({ findingId: 'f1' }))).toBe('ambiguous');
});

test('a damaged or later file is left alone, and a damaged index is made again', async () => {
  const repo = await after('start');
  for (const [text, code] of [
    ['{', 'corrupt_session'],
    ['{"schema_version":2}', 'later_version'],
  ]) {
    writeFileSync(repo.path('stage-2.session.json'), text);
    expect(await codeOf(ACTIONS.start(repo))).toBe(code);
    expect(readFileSync(repo.path('stage-2.session.json'), 'utf8')).toBe(text);
  }
  writeFileSync(repo.path('index.json'), '');
  await repo.findingExtract({ title: 'Totals are slow', runId: 'r1' });
  expect(repo.stored('index.json').findings).toMatchObject({
    f1: { stage: 'damaged' },
    'totals-are-slow': { stage: 'extracted' },
  });
});

test('an output folder keeps its mode, secrets are not stored, and a refused step makes nothing', async () => {
  const folder = folderWith({
    'out/f.json': { ...FINDING, raw_data: { password: 'swordfish', n: 1 } },
  });
  const [repo, outputDir] = [await open(folder), folder.path('out')];
  const { mode } = statSync(outputDir);
  expect(await codeOf(repo.findingStart({ ...ids, outputDir }))).toBe('no_extraction');
  expect(existsSync(folder.path('out/runs'))).toBe(false);
  const { artifactPath, runId } = await repo.findingExtract({
    finding: folder.path('out/f.json'),
    outputDir,
  });
  expect(artifactPath).toBe(folder.path(`out/runs/${runId}/findings/f1/stage-1.extracted.json`));
  expect(JSON.parse(readFileSync(artifactPath, 'utf8')).raw_data).toEqual({
    password: '[REDACTED]',
    n: 1,
  });
  expect(statSync(outputDir).mode).toBe(mode);
  expect(
    await codeOf(repo.findingExtract({ title: 'a', outputDir: folder.path('out/f.json') })),
  ).toBe('io_error');
});

test('a verified finding is prepared with its code, and keeps the report on its plan', async () => {
  const folder = repositoryWith({ ...SHOP, 'plan.md': 'Allow refunds.\n' });
  const repo = await after('refine start ask answer finalize prepare', { folder });
  expect(repo.stored('stage-4.prd_input.json').matched_symbols[0]).toMatchObject({
    qualified_name: 'src/tax.ts::taxOf',
    callers: ['src/cart.ts::Cart.total'],
  });
  expect(repo.stored('stage-4.prd_input.json').impacted_processes).toContainEqual(
    expect.objectContaining({ kind: 'test', name: 'an empty basket costs nothing' }),
  );
  const claims = {
    affected_symbols: [{ qualified_name: 'src/tax.ts::vatOf', change_kind: 'modify' }],
  };
  writeFileSync(repo.path('stage-5.affected_symbols.json'), JSON.stringify(claims));
  await repo.prdValidate({ prdPath: folder.path('plan.md'), findingId: 'f1' });
  expect(repo.stored('stage-6.validation.json')).toMatchObject({ extraction_mode: 'structured' });
  expect((await repo.findingList()).findings).toMatchObject([
    { stage: 'validated', validationStatus: 'fail' },
  ]);
});
