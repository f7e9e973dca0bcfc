import { startAgent } from '../../../../test/support/models/agent.ts';
import { call, startModels } from '../../../../test/support/models/index.ts';
import { said } from './context.ts';

const brief = { task: 'Rename the cart.', rules: ['Never touch legacy/.'] };
const settings = { context_window: 8000 };
const words = (count) => 'word'.repeat(count);
const read = () => ({
  content: `first ${words(700)} last`,
  isError: false,
  artifact: 'artifact://1',
});

const models = await startModels();
afterAll(() => models.close());
afterEach(() => expect(models.refused).toEqual([]));

/** It reads `pages` pages, one in each turn, and says `talk` with each. */
function run({ pages, talk = '', thinking, summarise = () => 'So far.', refuse, ...options }) {
  models.requests = [];
  models.script = (request) => {
    if (request.role === 'compactor') return summarise(request);
    const page = (request.last?.input.page ?? 0) + 1;
    const content = page > pages ? 'Done.' : [talk, call('read', { page })];
    return refuse?.(request) ?? { content, thinking };
  };
  return startAgent(models, { brief, settings, tools: { read }, ...options });
}

const requestsOf = (role) => models.requests.filter((request) => request.role === role);
const tokensOf = ({ body }) => JSON.stringify(body).length / 4;

test('old output is pruned before anything is summarised, and the steps keep all of it', async () => {
  const agent = run({ pages: 12 });
  expect((await agent.ending).result).toBe('Done.');

  const { results } = models.requests.at(-1);
  expect(results).toHaveLength(12);
  expect(results[0].content).toMatch(
    /^first .*\n\[2,611 characters left out.*artifact:\/\/1]\n.* last$/,
  );
  expect(results.at(-1).content).toBe(read().content);
  expect(requestsOf('compactor')).toEqual([]);
  expect(JSON.stringify(agent.steps)).not.toContain('left out');
});

test('between compactions a request only grows, so that the cache holds', async () => {
  const agent = run({ pages: 12 });
  await agent.ending;

  const texts = models.requests.map(({ messages }) => JSON.stringify(messages).slice(0, -1));
  const breaks = texts.filter((text, at) => at > 0 && !text.startsWith(texts[at - 1]));
  expect(breaks).toHaveLength(agent.warnings.length);
  expect(breaks.length).toBeLessThan(3);
});

test.each(['anthropic', 'openai'])(
  'fault 6: compaction loses no instruction (%s)',
  async (provider) => {
    const steps = [{ kind: 'message', message: said('Call it a basket.') }];
    const summarise = () => `Summary ${requestsOf('compactor').length}.`;
    const agent = run({
      provider,
      steps,
      thinking: 'Next.',
      pages: 16,
      talk: words(400),
      summarise,
    });
    expect((await agent.ending).result).toBe('Done.');

    const [first, second] = requestsOf('compactor');
    expect(first.prompt).toMatch(
      /User: Call it a basket\..*Call of read: {"page":1}\nResult: first/s,
    );
    expect(second.summary).toBe('Summary 1.');
    for (const { task, system } of requestsOf('executor')) {
      expect([task, system]).toEqual([brief.task, expect.stringContaining(brief.rules[0])]);
    }
    expect(models.requests.at(-1)).toMatchObject({ summary: summarise() });
    expect(Math.max(...models.requests.map(tokensOf))).toBeLessThan(6000);
    expect(agent.text).not.toContain('Summary');
  },
);

test('a resumed agent starts from its summary, and summarises in parts for a smaller model', async () => {
  const long = { pages: 20, talk: words(400) };
  const first = run({ ...long, settings: {} });
  await first.ending;
  const second = run({ ...long, steps: first.steps.slice(0, -1) });
  await second.ending;
  expect(requestsOf('compactor').length).toBeGreaterThan(1);
  expect(Math.max(...models.requests.map(tokensOf))).toBeLessThan(6000);

  await run({ ...long, steps: second.steps.slice(0, -1) }).ending;
  expect(models.requests).toMatchObject([{ role: 'executor', summary: 'So far.' }]);
});

test.each([
  ['is as long', () => words(9000)],
  ['is empty', () => []],
  ['is refused', () => ({ error: 'too_long' })],
])('fault 7: compaction does not repeat endlessly when the summary %s', async (_, summarise) => {
  const agent = run({ pages: 30, talk: words(400), summarise });

  expect(await agent.ending).toEqual({
    status: 'stuck',
    reason: expect.stringMatching(/^A summary did not shrink the context\..* Split the task/),
  });
  expect(requestsOf('compactor')).toHaveLength(1);
  expect(agent.steps.map(({ kind }) => kind)).not.toContain('summary');
});

test('a brief that cannot fit is neither sent nor cut', async () => {
  const agent = run({ brief: { task: words(7000) } });
  expect((await agent.ending).reason).toMatch(/^The task, rules, tools .* about 7,\d{3} tokens/);
  expect(models.requests).toEqual([]);
});

test('one output that is larger than the window is clipped', async () => {
  await run({ pages: 1, tools: { read: () => words(50_000) } }).ending;
  expect(models.requests[1].last.content).toMatch(/\[191,040 characters left out to save room]/);
});

test.each(['漢', '😀', '\u0001'])('an output of %j is clipped by its bytes', async (sign) => {
  const agent = run({ pages: 1, tools: { read: () => sign.repeat(9000) } });
  expect(await agent.ending).toMatchObject({ status: 'finished' });
  expect(Buffer.byteLength(JSON.stringify(models.requests[1].last.content))).toBeLessThan(9100);
});

test('rules that cannot fit are named as the cause', async () => {
  const agent = run({ brief: { task: 'Go.', rules: [words(7000)] } });
  expect((await agent.ending).reason).toContain('Shorten the rules in AGENTS.md');
});

test('a window that is smaller than was thought is learnt from the service', async () => {
  const refuse = (request) => (tokensOf(request) > 6000 ? { error: 'too_long' } : undefined);
  const agent = run({ pages: 12, settings: {}, refuse });

  expect((await agent.ending).result).toBe('Done.');
  expect(models.requests.filter(refuse)).toHaveLength(1);
  expect(agent.warnings[0]).toMatch('Set context_window');
});

test("the service's count of tokens is believed over the estimate", async () => {
  const refuse = (request) => {
    const usage = { input: Math.round(2 * tokensOf(request)), output: 1 };
    return { content: request.turn < 7 ? call('read') : 'Done.', usage };
  };
  await run({ refuse, settings: { context_window: 12_000 } }).ending;
  expect(2 * Math.max(...models.requests.map(tokensOf))).toBeLessThan(9000);
});
