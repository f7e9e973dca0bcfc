import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { readFleet } from '../../application/fleet/src/config/read-fleet.ts';
import { wire } from '../src/wiring.ts';

async function fleetOf(files, env = {}, home = folderWith()) {
  home.write(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [`xdg/codegenie/${name}`, text]),
    ),
  );
  const all = { ...cleanEnv(home), XDG_CONFIG_HOME: home.path('xdg'), ...env };
  const { portsForCall } = await wire({ root: home.root, env: all });
  return readFleet({}, await portsForCall(new AbortController().signal).loadFleet());
}

test('repos.txt takes names, URLs and clones, as an editor saves them', async () => {
  const clone = repositoryWith();
  clone.git('remote', 'add', 'origin', 'git@github.com:acme/local.git');
  const lines = [
    '\uFEFF# Ours',
    ' acme/shop  # the shop',
    '',
    'https://github.com/acme/web.js.git',
    'git@github.com:acme/api',
    'ACME/Shop',
    clone.root,
  ];
  const home = folderWith();
  const { repositories } = await fleetOf({ 'repos.txt': lines.join('\r\n') }, {}, home);
  expect(repositories.map(({ slug, path }) => [slug, path])).toEqual([
    ['acme/shop', home.path('code/shop')],
    ['acme/web.js', home.path('code/web.js')],
    ['acme/api', home.path('code/api')],
    ['acme/local', clone.root],
  ]);
});

test("a repository's settings win, and its lists add up", async () => {
  const yaml = `
bots:
defaults: { min_business_days: 5, skip_checks: [pr.age_threshold] }
repos:
  A/B: { min_age_days: 1, merge_policy: ci-only, skip_checks: [local.exists] }
  a/c:
`;
  const fleet = await fleetOf(
    { 'repos.txt': 'a/b\na/c', 'fleet.yaml': yaml },
    { GH_HOST: 'git.test' },
  );
  expect(fleet.host).toBe('git.test');
  expect(fleet.repositories.map(({ policy }) => policy)).toMatchObject([
    {
      merge_policy: 'ci-only',
      min_business_days: 0,
      min_age_days: 1,
      skip_checks: ['pr.age_threshold', 'local.exists'],
    },
    { merge_policy: 'strict', min_business_days: 5 },
  ]);
});

test.each([
  ['repos.txt', '# none', 'names no repository'],
  ['repos.txt', 'a/b\nshop', 'repos.txt:2: "shop" is not owner/name'],
  ['repos.txt', 'a/..', 'is not owner/name'],
  ['repos.txt', 'https://github.com/a/b/pull/1', 'is not owner/name'],
  ['repos.txt', 'https://git.test/a/b', 'is on git.test, and the fleet on github.com'],
  ['repos.txt', '~/nowhere', 'is no clone'],
  ['repos.txt', 'x\n'.repeat(12), 'the path of a clone.\nAnd 2 more lines.'],
  ['repos.txt', 'x'.repeat(201), 'x…" is not owner/name'],
  ['fleet.yml', '', 'Rename it to fleet.yaml'],
  ['fleet.yaml', 'version: 2', 'needs a later codegenie'],
  [
    'fleet.yaml',
    'repos:\n  a/b:\n    merge_polcy: never',
    ':3: unknown setting "merge_polcy". Did you mean "merge_policy"?',
  ],
  ['fleet.yaml', 'repos:\n  a/bb: { merge_policy: never }', '"a/bb" is not in repos.txt'],
  ['fleet.yaml', 'repos: { a/b: {}, A/B: {} }', 'is there twice'],
  ['fleet.yaml', 'defaults: { skip_checks: [pr.fully_known] }', 'cannot be skipped'],
  ['fleet.yaml', 'deny_list: [https://github.com/a/b]', 'Give owner/name'],
])('%s is refused: %j', async (name, text, message) => {
  await expect(fleetOf({ 'repos.txt': 'a/b', [name]: text })).rejects.toMatchObject({
    code: 'invalid_config',
    message: expect.stringContaining(message),
  });
});

test('a fleet.yaml that is a broken link is not taken for none', async () => {
  const home = folderWith();
  home.link('xdg/codegenie/fleet.yaml', 'moved.yaml');
  await expect(fleetOf({ 'repos.txt': 'a/b' }, {}, home)).rejects.toThrow('link to nowhere');
});
