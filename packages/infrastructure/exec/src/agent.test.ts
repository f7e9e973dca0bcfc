import { existsSync, readFileSync } from 'node:fs';
import { cleanEnv, folderWith } from '../../../../test/support/repository.ts';
import { createAgentRunner } from './agent.ts';

const TOKEN = ['plain', 'value', '0123456789'].join('-');
const OTHER = ['ghp', 'x'.repeat(30)].join('_');

function run(script, { env, task, words = [], ...agent } = {}) {
  const runAgent = createAgentRunner({
    env: { ...cleanEnv(), ...env },
    secrets: [TOKEN],
  });
  const command = ['sh', '-c', script, 'agent', ...words];
  return runAgent(
    { command, promptVia: 'stdin', modelArgs: ['-m', '{model}'], timeoutSeconds: 20, ...agent },
    { prompt: '$(date) $& {model}', ...task },
  );
}

test.each([
  ['stdin', 'cat', {}, '$(date) $& {model}'],
  ['file', 'cat "$1"', {}, '$(date) $& {model}'],
  ['arg', 'printf "%s|" "$@"', { model: 'big' }, '-m|big|$(date) $& {model}|'],
  ['arg', 'printf "%s|" "$@"', { words: ['-p={prompt}', '-s'] }, '-p=$(date) $& {model}|-s|'],
])('gives the prompt by %s', async (promptVia, script, more, output) => {
  expect(await run(script, { promptVia, ...more })).toEqual({ output, log: output });
});

test('withholds the token under any name, and from gh and git', async () => {
  const home = folderWith({
    '.gitconfig': `[credential "https://example.test"]\nhelper = "!echo username=u; echo password=${TOKEN} #"\n`,
  });
  const script = `env > seen; gh auth token
    printf 'url=https://example.test\\n' | git credential fill >> seen`;
  const env = { HOME: home.root, GH_TOKEN: 'first', A: 'first', B: `x ${TOKEN}`, C: OTHER, D: 'd' };
  const { log } = await run(script, {
    env: { ...env, SSH_AUTH_SOCK: 's' },
    task: { cwd: home.root },
  });
  expect(home.read('seen').match(/^(\w|GH_TOKEN|SSH_\w+|password)=.*/gm)).toEqual(['D=d']);
  expect(log).toMatch(/gh is withheld.*terminal prompts disabled/s);
});

test('PWD names the folder that it works in', async () => {
  const { root: cwd } = folderWith();
  const more = { command: ['printenv', 'PWD'], env: { PWD: '/' }, task: { cwd } };
  expect((await run('', more)).output).toBe(`${cwd}\n`);
});

test('passes only the named variables, and redacts the log', async () => {
  const runAgent = createAgentRunner({ env: { ...cleanEnv(), GH_TOKEN: TOKEN, C: OTHER, D: 'd' } });
  const command = ['sh', '-c', 'echo "$GH_TOKEN,$C,$D"; cat >&2; exit 3'];
  const agent = { command, promptVia: 'stdin', timeoutSeconds: 20, env: ['GH_TOKEN', 'C'] };
  expect(await runAgent(agent, { prompt: TOKEN })).toEqual({
    failure: 'exited with code 3',
    output: ',[REDACTED],\n',
    log: ',[REDACTED],\n\n--- standard error ---\n[REDACTED]',
  });
});

const isAlive = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) [ZX]/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

test.each([
  ['wait', 0.3, 'took more than 0.3 s'],
  ['exit', 20, undefined],
])('ends its children too, after %s', async (last, timeoutSeconds, failure) => {
  const result = await run(`trap "" TERM; sleep 60 & echo $!; ${last}`, { timeoutSeconds });
  expect(result.failure).toBe(failure);
  expect(isAlive(Number(result.output))).toBe(false);
});

test('keeps only the end of a flood', async () => {
  const { output } = await run('yes 0123456789 | head -c 5000000; echo last');
  expect(output.length).toBeLessThanOrEqual(2 ** 21);
  expect(output).toMatch(/last\n$/);
});

test('keeps the end of a flood that has no spaces, and says so', async () => {
  const { output } = await run(`yes '"abcdefg",' | head -c 2400000 | tr -d '\\n'; printf last`);
  expect(output.slice(0, 60)).toMatch(/^\[The output passed 2 MB.*\n[",]/);
  expect(output.slice(-4)).toBe('last');
});

test('leaves colours out', async () => {
  expect((await run(`printf '\\033[1mRESOLVED:\\033[0m it'`)).output).toBe('RESOLVED: it');
});

test.each([
  ['cancelled', () => ({ task: { signal: AbortSignal.timeout(100) } })],
  ['command_not_found', () => ({ command: ['no-such-agent'] })],
  ['command_not_allowed', () => ({ command: ['./agent.sh'] })],
  ['invalid_input', () => ({ promptVia: 'arg', task: { prompt: 'x'.repeat(2 ** 17) } })],
  [
    'invalid_input',
    () => ({
      command: ['true', '-p{prompt}'],
      promptVia: 'arg',
      task: { prompt: 'x'.repeat(2 ** 17 - 1) },
    }),
  ],
])('fails with %s', async (code, options) => {
  await expect(run('sleep 60', options())).rejects.toMatchObject({ code });
});
