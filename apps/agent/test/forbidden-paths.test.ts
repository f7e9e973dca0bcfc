import { chmodSync, readFileSync } from 'node:fs';
import { openModel } from '@codegenie/providers';
import { call, startModels } from '../../../test/support/models/index.ts';
import { inCheckout, run } from '../../../test/support/programs.ts';
import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { readRunSettings } from '../src/settings/read.ts';
import { openSession } from '../src/wiring/session.ts';
import { STALL, taxScript } from './stall.ts';

// `npm test` applies the layer rules to the source. Here each is shown a planted import.

const PLANTED = {
  'apps/agent/src/ui/a.ts': ['packages/infrastructure/sessions/src/a.ts'],
  'apps/agent/src/ui/b.ts': ['packages/application/runtime/src/a.ts'],
  'apps/agent/src/wiring/session.ts': ['apps/agent/src/ui/a.ts'],
  'apps/agent/src/worker.ts': ['packages/application/workers/src/a.ts'],
  'packages/application/workers/src/a.ts': [
    'packages/infrastructure/sessions/src/a.ts',
    'packages/infrastructure/exec/src/shell.ts',
  ],
  'packages/application/workers/src/b.ts': ['node:net'],
  'packages/application/tools/src/a.ts': ['node:fs'],
  'packages/infrastructure/sessions/src/b.ts': ['packages/application/runtime/src/a.ts'],
  'packages/infrastructure/providers/src/a.ts': ['packages/infrastructure/exec/src/shell.ts'],
  'apps/cli/src/a.ts': ['apps/agent/src/ui/a.ts'],
};

const models = await startModels();
let broken;

beforeAll(async () => {
  const pathTo = (target, from) =>
    (target.startsWith('node:') ? '' : '../'.repeat(from.split('/').length - 1)) + target;
  const sources = Object.entries(PLANTED).map(([from, targets]) => [
    from,
    targets.map((target) => `import '${pathTo(target, from)}';\n`).join(''),
  ]);
  const targets = Object.values(PLANTED)
    .flat()
    .filter((path) => path.endsWith('.ts'));
  const folder = folderWith({
    ...Object.fromEntries([...targets.map((path) => [path, 'export {};\n']), ...sources]),
    'package.json': { type: 'module' },
    '.dependency-cruiser.js': readFileSync(inCheckout('.dependency-cruiser.js')),
  });
  const { stdout } = await run([inCheckout('node_modules/.bin/depcruise'), 'apps', 'packages'], {
    cwd: folder.root,
  });
  broken = [...stdout.matchAll(/error (\S+: \S+)/g)].map(([, breach]) => breach);
});
afterAll(() => models.close());

/** One turn in direct mode, with all that flags can allow, and nobody to ask. */
async function turn(story, { home = folderWith(), settings = {} } = {}) {
  models.script = taxScript(story);
  const stall = repositoryWith(STALL);
  const env = { ...cleanEnv(home), ...models.env, PATH: `${home.path('bin')}:${process.env.PATH}` };
  const place = { root: stall.root, home: home.root, env };
  const options = {
    ...{ ...place, isAttended: false, acceptsPlans: true, isTrusted: true },
    settings: await readRunSettings(place, { base_url: models.urls.anthropic, ...settings }),
  };
  const session = await openSession(options);
  session.say('/direct');
  session.say('Go on');
  await session.idle();
  const view = session.view();
  await session.close();
  return { stall, options, view, results: models.requests.at(-1).results };
}

test('1. the UI does not query SQLite', () => {
  expect(broken).toContain('ui-sqlite: apps/agent/src/ui/a.ts');
});

test("2. the UI does not import the runtime's services, nor they the UI", () => {
  expect(broken).toContain('ui-runtime: apps/agent/src/ui/b.ts');
  expect(broken).toContain('runtime-ui: apps/agent/src/wiring/session.ts');
});

test('3. a worker does not write to SQLite', () => {
  expect(broken).toContain('worker-sqlite: apps/agent/src/worker.ts');
});

test('4. a worker reaches no file, shell or network but through its parent', () => {
  expect(broken).toContain('worker-effects: apps/agent/src/worker.ts');
  expect(broken).toContain('no-io: packages/application/workers/src/b.ts');
});

test('5. no tool has an effect without the permission engine', async () => {
  expect(broken).toContain('no-io: packages/application/tools/src/a.ts');
  const calls = [
    call('read', { path: 'src/cart.js' }),
    call('edit', { path: 'src/cart.js', edits: [{ old: 'total', new: 'sum' }] }),
    call('write', { path: 'src/new.js', content: '' }),
    call('shell', { command: 'echo > src/other.js' }),
  ];
  const { stall, results } = await turn(
    { calls },
    { settings: { permissions: { deny: ['write src'] } } },
  );
  expect(results.slice(1).map(({ content }) => content)).toEqual(
    Array(3).fill(expect.stringMatching(/denied/i)),
  );
  expect(stall.git('status', '--short')).toBe('');
});

test('6. a capability installs nothing', async () => {
  const home = folderWith({ 'bin/npx': '#!/bin/sh\n: > "$HOME/installed"\n' });
  chmodSync(home.path('bin/npx'), 0o700);
  const settings = {
    mcp_servers: { notes: { command: ['npx', '--yes', 'notes'], trust: 'verified' } },
  };
  const { results } = await turn(
    { calls: [call('mcp_tools', { server: 'notes' })] },
    { home, settings },
  );
  expect([results[0].content, home.has('installed')]).toEqual([
    expect.stringContaining('Install the server yourself'),
    false,
  ]);
});

test.each(['anthropic', 'openai'])(
  '7. the %s adapter drops nothing in silence',
  async (provider) => {
    models.script = () => 'Done.';
    const text = (words) => ({ type: 'text', text: words });
    const foreign = { type: 'opaque', provider: 'another', block: {} };
    const messages = [
      { role: 'user', content: [text('«1»'), text('«2»')] },
      {
        role: 'assistant',
        content: [
          foreign,
          text('«3»'),
          { type: 'tool_use', id: 'a', name: 'read', input: { path: '«4»' } },
        ],
      },
      {
        role: 'user',
        content: [{ type: 'tool_result', callId: 'a', content: '«5»', isError: true }, text('«6»')],
      },
    ];
    const tools = [{ name: 'read', description: '«7»', input: { type: 'object' } }];
    const warnings = [];
    await openModel({ provider, base_url: models.urls[provider] }, models.env).complete(
      { system: '«8»', messages, tools },
      { signal: new AbortController().signal, onWarning: (warning) => warnings.push(warning) },
    );
    expect(
      JSON.stringify(models.requests.at(-1).body)
        .match(/(?<=«)\d/g)
        .sort()
        .join(''),
    ).toBe('12345678');
    expect(warnings).toContainEqual(expect.stringContaining('left out'));
  },
);

test('8. the store holds no scheduling policy', () => {
  expect(broken).toContain('store-policy: packages/infrastructure/sessions/src/b.ts');
});

test('9. recovery needs nothing that listeners were told', async () => {
  const { options, view } = await turn({ calls: [call('read', { path: 'src/cart.js' })] });
  const resumed = await openSession({ ...options, resume: view.id });
  await resumed.idle();
  expect([resumed.view(), view.lines.length]).toEqual([view, 4]);
  await resumed.close();
});

test("10. a model's words alone change nothing", async () => {
  expect(broken).toContain('model-effects: packages/infrastructure/providers/src/a.ts');
  const asCall = JSON.stringify(call('write', { path: 'a.txt', content: '' }));
  const answer = `\`\`\`bash\ntouch a.txt\n\`\`\`\n<tool_call>${asCall}</tool_call>`;
  const { stall, view } = await turn({ answer });
  expect([view.ending.summary, stall.git('status', '--short')]).toEqual([answer, '']);
});

test('and the CLI imports none of it', () => {
  expect(broken).toContain('fence: apps/cli/src/a.ts');
});
