import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { version } from '../../../packages/sdk/src/catalog.ts';
import { startModels } from '../../../test/support/models/index.ts';
import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { runCli } from '../../cli/src/cli.ts';
import { installedAgent } from '../../cli/src/installed-agent.ts';
import * as agent from '../src/index.ts';
import { readRunSettings } from '../src/settings/read.ts';
import { STALL, taxScript } from './stall.ts';

const models = await startModels();
beforeEach(() => (models.script = taxScript()));
afterAll(() => models.close());

const homeWith = (yaml) => folderWith({ '.codegenie/run.yaml': yaml });
const stall = repositoryWith(STALL);

/** With no terminal. */
async function codegenie(argv, { at = stall, env, load = async () => agent, signal } = {}) {
  const printed = { stdout: '', stderr: '' };
  const output = (name) => ({ write: (text) => (printed[name] += text) });
  const terminal = {
    ...{ stdin: new Readable(), stdout: output('stdout'), stderr: output('stderr') },
    env: { ...cleanEnv(), ...models.env, ANTHROPIC_BASE_URL: models.urls.anthropic, ...env },
  };
  const code = await runCli(
    ['--root', at.root, ...argv],
    terminal,
    signal ?? new AbortController().signal,
    load,
  );
  return { code, ...printed };
}

const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('an answer is all that goes to standard output, and it cannot move the cursor', async () => {
  models.script = taxScript({ answer: 'One\u001B[2J\n\ttwo\r' + 'three' });
  const flags = ['--provider', 'openai', '--base-url', models.urls.openai, '--model', 'small'];
  expect(await codegenie(['run', ...flags, 'What', 'is', 'total?'])).toEqual({
    code: 0,
    stdout: 'One\uFFFD[2J\n    two three\n',
    stderr: '',
  });
  expect(models.requests.at(-1)).toMatchObject({ provider: 'openai', model: 'small' });
});

test('with nobody to confirm it, a plan is rejected', async () => {
  expect(await codegenie(['run', 'Add tax'])).toEqual({
    code: 1,
    stdout: expect.stringContaining('--yes accepts it'),
    stderr: expect.stringContaining('1. tax: Note the rate'),
  });
});

test('an interrupted run is listed, and --resume finishes it, one event to a line', async () => {
  const [at, stop] = [repositoryWith(STALL), new AbortController()];
  models.script = () => new Promise(() => stop.abort());
  const first = await codegenie(['run', '--json', '--direct', 'Say\nit'], {
    at,
    signal: stop.signal,
  });
  const { session, status } = linesOf(first).at(-1);
  expect([first.code, status]).toEqual([130, 'interrupted']);
  expect((await codegenie(['run', '--list'], { at })).stdout).toMatch(
    new RegExp(`^Session .*\\n${session}  \\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d  .*\\n$`),
  );

  models.script = taxScript();
  const second = await codegenie(['run', '--json', '--resume'], { at });
  const events = linesOf(second);
  expect([second.code, events[0]]).toEqual([0, { type: 'session', session }]);
  expect(events.slice(-2)).toMatchObject([
    { type: 'turn.ended', version: 1 },
    { type: 'result', session, summary: 'It adds the **prices**.' },
  ]);
  expect((await codegenie(['run', '--resume', session], { at })).stdout).toBe(
    'It adds the **prices**.\n',
  );
});

test('a spent budget stops the run, and says how to go on', async () => {
  const { code, stdout, stderr } = await codegenie(['run', '--budget', '0.01k', 'Why?']);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^codegenie: .*budget.*\nTo go on: codegenie run --resume \S+\n$/is);
});

test.each([
  [[], {}, 2, 'invalid_input'],
  [['--list', 'Why?'], {}, 2, 'invalid_input'],
  [['--budget', 'lots', 'Why?'], {}, 2, 'invalid_input'],
  [['--base-url', 'nowhere', 'Why?'], {}, 2, 'invalid_input'],
  [['--resume', 'gone'], {}, 1, 'not_found'],
  [['Why?'], { env: { ANTHROPIC_API_KEY: '', OPENAI_API_KEY: '' } }, 1, 'not_authenticated'],
  [['Why?'], { load: async () => undefined }, 1, 'agent_missing'],
])('run %j with %j exits %d for %s', async (args, options, code, error) => {
  const result = await codegenie(['run', '--json', ...args], options);
  expect([result.code, linesOf(result)]).toMatchObject([code, [{ error: { code: error } }]]);
});

test("a stranger's package of the agent's name is not loaded, nor one of another version", async () => {
  const at = 'node_modules/@codegenie/agent/package.json';
  const beside = (manifest) =>
    installedAgent(
      (url) => import(url),
      pathToFileURL(folderWith({ [at]: manifest }).path('node_modules/codegenie/dist/main.cjs'))
        .href,
    );
  expect(await beside({ version })).toBeUndefined();
  await expect(beside({ version: '9.9.9', codegenie: 'runtime' })).rejects.toThrow('must match');
});

test('doctor checks the runtime, and shows no key', async () => {
  const at = repositoryWith({ ...STALL, '.gitignore': '.codegenie' });
  const id = '20260101T000000000Z-0a1b2c3d';
  at.write({ [`.codegenie/data/sessions/${id}/session.db`]: 'Not a database. '.repeat(9) });
  const home = homeWith('mcp_servers:\n  a: { command: [git] }\n  b: { command: [./gone] }\n');
  const { code, stdout } = await codegenie(['doctor', '--json'], { at, env: { HOME: home.root } });
  const lines = JSON.parse(stdout).checks.map((check) => Object.values(check).join(' '));
  expect([code, lines.slice(-7)]).toEqual([
    1,
    [
      `agent ok ${version}`,
      'agent settings ok valid',
      expect.stringMatching(/^model ok \S+ at http:\/\/127\S+, with ANTHROPIC_API_KEY$/),
      expect.stringMatching(/^server a ok .*git$/),
      'server b fail ./gone is not found. Install it.',
      expect.stringMatching(/^database ok SQLite 3/),
      `sessions warn damaged, in .codegenie/data/sessions: ${id}`,
    ],
  ]);
});

describe('the settings', () => {
  const read = (yaml, flags, env = {}) =>
    readRunSettings({ home: homeWith(yaml).root, env }, flags);

  test('a flag wins over the file, however that was saved', async () => {
    const yaml =
      '\uFEFFmodel: a \r\nparallel_tasks: 2\r\npermissions:\r\nexecutor:\r\n  preset: codex\r\n';
    expect(await read(yaml, { model: 'b' }, { OPENAI_API_KEY: 'set' })).toMatchObject({
      ...{ provider: 'openai', model: 'b', parallel_tasks: 2 },
      executor: { promptVia: 'stdin' },
    });
  });

  test.each([
    ['\nmodle: a', '~/.codegenie/run.yaml:2: unknown setting "modle". Did you mean'],
    ['executor: { preset: vim }', 'one of these as its preset: claude'],
    ['version: 2', 'reads only version 1'],
    [Buffer.from('permissions: { deny: [read café] }', 'latin1'), 'Save it as UTF-8'],
  ])('%j is an error', (yaml, message) => expect(read(yaml)).rejects.toThrow(message));

  test('a run.yml is not passed over', async () => {
    const home = folderWith({ '.codegenie/run.yml': 'model: a' }).root;
    await expect(readRunSettings({ home, env: {} })).rejects.toThrow('Rename it to run.yaml');
  });
});
