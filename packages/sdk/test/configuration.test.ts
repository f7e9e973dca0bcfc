import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { open, probeOf } from './open.ts';

const CONFIG = '.codegenie/config.yaml';
const echo = probeOf('echo', (_, { config }) => config);

test("the caller's settings win over the repository's, and those over the user's", async () => {
  const settings = (from) => `probes:\n  echo:\n    options: {from: ${from}}\n`;
  const env = cleanEnv(folderWith({ [CONFIG]: `${settings('user')}  ci: {enabled: false}\n` }));
  const gather = async (files, config) =>
    (await (await open(folderWith(files), { env, config, probes: [echo] })).gather()).probes;

  expect((await gather({})).echo.facts).toEqual({ from: 'user' });
  expect(await gather({ [CONFIG]: `\uFEFF${settings('repo')}` })).toMatchObject({
    echo: { facts: { from: 'repo' } },
    ci: { skipped: 'the configuration disables it' },
  });
  const own = { probes: { echo: { options: { from: 'caller' } } } };
  expect((await gather({ [CONFIG]: settings('repo') }, own)).echo.facts).toEqual({
    from: 'caller',
  });
});

test.each([
  [
    '# top\ncache_ttl_hour: 1',
    ':2: unknown setting "cache_ttl_hour". Did you mean "cache_ttl_hours"?',
  ],
  ['probes:\n  ci:\n    enable: no', ':3: unknown setting "enable". Did you mean "enabled"?'],
  ['git: /tmp/evil', ':1: unknown setting "git". The settings are exclude, '],
  ['audit_keep_runs: many', ':1: audit_keep_runs: Invalid input: expected number'],
  ['exclude: ["!keep"]', ':1: exclude.0: a glob may hold only'],
  ['probes: &a {ci: *a}', ': invalid YAML: Converting circular'],
  ['- a', ': the whole file: Invalid input: expected object'],
  ['a: 1\n b: [', ':1: invalid YAML'],
  ['exclude: []\n---\n', ':2: invalid YAML: this line starts a second document'],
  ['cache_ttl_hours: .nan', ': invalid YAML: "cache_ttl_hours" is not a finite number'],
  ['exclude: *missing', ': invalid YAML: Unresolved alias'],
])('the mistake in %j is named', async (text, problem) => {
  const repo = await open(folderWith({ [CONFIG]: text }));
  const message = expect.stringContaining(CONFIG + problem);
  await expect(repo.gather()).rejects.toMatchObject({ code: 'invalid_config', message });
  expect((await repo.doctor()).checks[1]).toMatchObject({ status: 'fail', detail: message });
});

test('a file of comments alone is valid, and doctor points out a misspelled probe', async () => {
  const config = { probes: { framework: {} } };
  const repo = await open(repositoryWith({ [CONFIG]: '# nothing yet\n' }), { config });
  const { ok, checks } = await repo.doctor();
  expect([ok, checks[1].detail]).toEqual([
    true,
    expect.stringContaining('Did you mean "frameworks"?'),
  ]);
});

test('a configuration file that links outside the repository is refused', async () => {
  const folder = folderWith();
  folder.link(CONFIG, folderWith({ file: 'private: 1' }).path('file'));
  await expect((await open(folder)).gather()).rejects.toMatchObject({ code: 'symlink_refused' });
});

describe('the offer to change .gitignore', () => {
  async function offered(before, input, answer) {
    const folder = repositoryWith(before === undefined ? {} : { '.gitignore': before });
    let questions = 0;
    const confirm = answer === undefined ? undefined : async () => ++questions && answer;
    const repo = await open(folder, { confirm });
    await repo.gather(input);
    await repo.gather(input);
    const { reason } = repo.events.find(({ event }) => event.startsWith('gitignore.'));
    return { folder, questions, reason };
  }

  test('adds its lines once, and leaves the configuration trackable', async () => {
    const { folder, questions, reason } = await offered('dist\r\nout', {}, true);
    expect([questions, reason]).toEqual([1, 'tty_accept']);
    expect(folder.read('.gitignore')).toMatch(
      /^dist\r\nout\r\n\r\n#.*\r\n\.codegenie\/\*\r\n!\.codegenie\/config\.yaml\r\n$/,
    );
    folder.write({ [CONFIG]: '' });
    expect(folder.git('ls-files', '--others', '--exclude-standard')).toBe(CONFIG);
  });

  test('needs no answer with autoGitignore', async () => {
    const { folder } = await offered(undefined, { autoGitignore: true });
    expect(folder.read('.gitignore').match(/^\.codegenie/gm)).toHaveLength(1);
  });

  test.each([
    ['tty_decline', 'dist\n', {}, false, 1],
    ['non_tty', 'dist\n', {}, undefined, 0],
    ['never_flag', 'dist\n', { gitignore: false }, true, 0],
    ['already_present', '/.codegenie/\n', {}, true, 0],
  ])('changes nothing on %s', async (reason, before, input, answer, questions) => {
    const result = await offered(before, input, answer);
    expect(result).toMatchObject({ reason, questions });
    expect(result.folder.read('.gitignore')).toBe(before);
  });
});
