import { Readable } from 'node:stream';
import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { runCli } from './cli.ts';
import { failureOf } from './exit-codes.ts';
import { gatherExitCode } from './render/gather.ts';

async function codegenie(argv, { typed, columns = 100, colour = false } = {}) {
  const printed = { stdout: '', stderr: '' };
  const isTTY = typed !== undefined;
  const output = (name) => ({ isTTY, columns, write: (text) => (printed[name] += text) });
  const terminal = {
    stdin: Object.assign(Readable.from([typed ?? '']), { isTTY }),
    stdout: output('stdout'),
    stderr: output('stderr'),
    env: { ...cleanEnv(), NO_COLOR: colour ? '' : '1' },
  };
  return { code: await runCli(argv, terminal, new AbortController().signal), ...printed };
}

const shop = () =>
  repositoryWith({
    'README.md': '# Shop\n\nSells things to people.\n',
    'package.json': {
      name: 'shop',
      engines: { node: '>=22' },
      scripts: { build: 'tsc', test: 'vitest', start: 'node dist/server.js' },
      dependencies: { express: '^5.0.0' },
      devDependencies: { vitest: '^3.0.0' },
    },
    'package-lock.json': {
      lockfileVersion: 3,
      packages: {
        '': { dependencies: { express: '^5.0.0' }, devDependencies: { vitest: '^3.0.0' } },
        'node_modules/express': { version: '5.1.0', dependencies: { debug: '^4' } },
        'node_modules/vitest': { version: '3.2.0', dev: true, dependencies: { debug: '^4' } },
        'node_modules/debug': { version: '4.4.0' },
      },
    },
    'src/server.ts': 'export {};\n',
    'test/server.test.ts': 'export {};\n',
    Dockerfile: 'FROM node:22\n',
    '.github/workflows/ci.yml': 'on: push\njobs: {test: {steps: [run: npm test]}}\n',
    '.github/CODEOWNERS': '* @shop/team\n',
    'AGENTS.md': 'Run the tests.\n',
  });

test('gather prints one screen for a newcomer', async () => {
  const { code, stdout, stderr } = await codegenie(['gather', shop().root]);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.slice(stdout.indexOf('\n') + 1)).toBe(`Sells things to people.

Languages     TypeScript 63%, Dockerfile 37%
Packages      shop
Tools         npm
Runtimes      node >=22
Frameworks    Express
Entry points  dist/server.js
Dependencies  3 in package-lock.json (2 direct)
Tests         1 file (vitest): test
CI            github-actions: ci.yml
Deployment    Dockerfile (node:22)
Docs          README.md
For agents    AGENTS.md
Owners        .github/CODEOWNERS: @shop/team

install       npm install
build         npm run build
test          npm run test
run           npm run start

Every fact, with its source: .codegenie/context/repo-context.yaml
`);
});

test("a repository's text stays text, in the terminal and in the report", async () => {
  const folder = folderWith({
    '`x`/package.json': { name: '\u001B[2J<img src=x>[a](b)\n# big', scripts: { test: 'a' } },
  });
  const { stdout } = await codegenie(['gather', folder.root], { typed: '', colour: true });
  expect(stdout).toContain('\u001B[2mPackages      \u001B[0m\uFFFD[2J<img src=x>[a](b) # big');
  const report = folder.read('.codegenie/context/CONTEXT_REPORT.md');
  expect(report).toContain(String.raw`\[2J\<img src=x\>\[a\](b) \# big`);
  expect(report).toContain("- **test:** ``cd '`x`' && npm run test``");
});

test('deps lists packages, and deps why shows their chains', async () => {
  const root = ['--root', shop().root];
  expect((await codegenie(['deps', ...root])).stdout).toBe(`package-lock.json  npm, 3 packages
  debug    4.4.0
  express  5.1.0  direct
  vitest   3.2.0  direct, dev
`);
  expect(
    JSON.parse((await codegenie(['deps', '--direct', '--no-dev', '--json', ...root])).stdout),
  ).toEqual({
    packages: [
      {
        ecosystem: 'npm',
        name: 'express',
        version: '5.1.0',
        lockfile: 'package-lock.json',
        direct: true,
        dev: false,
      },
    ],
    warnings: [],
  });
  expect(
    (await codegenie([...root, 'deps', 'why', 'debug'])).stdout,
  ).toBe(`debug 4.4.0  package-lock.json
  package.json > express@5.1.0 > debug@4.4.0
`);
});

test.each([
  ['expres', 'Did you mean "express"?'],
  ['debug@1.0.0', 'It has debug@4.4.0.'],
])('deps why %s is an error with a hint', async (name, hint) => {
  const { code, stdout } = await codegenie(['deps', 'why', name, '--json', '--root', shop().root]);
  expect([code, JSON.parse(stdout)]).toEqual([
    1,
    { error: { code: 'not_found', message: expect.stringContaining(hint) } },
  ]);
});

test('doctor, audit verify and cache gc say how things stand', async () => {
  const folder = shop();
  const run = (...argv) => codegenie([...argv, '--root', folder.root]);
  await run('gather');
  expect(await run('doctor')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^ok {2}git +\d/),
  });
  expect(await run('audit', 'verify')).toMatchObject({
    code: 0,
    stdout: '1 run checked, 0 mismatches.\n',
  });
  expect((await run('cache', 'gc')).stdout).toMatch(
    /^Removed 0 entries \(0 KB\), and kept \d+\.\n$/,
  );
  folder.write({ '.codegenie/context/repo-context.yaml': 'edited' });
  expect((await run('audit', 'verify')).code).toBe(1);
});

test.each([
  [[], 2, 'Name a command'],
  [['gathr'], 2, 'Did you mean gather?'],
  [['gather', '--cach-only'], 2, 'Did you mean --cache-only?'],
  [['gather', 'elsewhere'], 2, 'Give the folder once'],
  [['gather', '--no-cache', '--cache-only'], 2, 'contradict'],
  [['gather', '--auto-gitignore', '--no-gitignore'], 2, 'contradict'],
  [['gather', '--cache-only'], 2, 'No probe gave facts.'],
  [['gather', '--set', 'exclude'], 2, 'takes key=value'],
  [['gather', '--set', 'probes.ci.enabled=maybe'], 1, 'probes.ci.enabled: Invalid input'],
  [['graph', 'build', '--lsp-timeout', '0'], 2, '--lsp-timeout: Give more than 0.'],
  [['graph', 'flow', 'a', '--depth', '1.5'], 2, '--depth: Give a whole number.'],
  [['search', 'a', '--limit', '1001'], 2, '--limit: Give at most 1000.'],
  [['impact', 'a', ''], 2, '[targets]: It is empty.'],
  [['graph', 'inspect'], 2, 'codegenie graph inspect --help'],
  [['deps', '--ecosystem', 'cpan'], 2, '--ecosystem: Give one of: npm, pypi'],
  [['search', 'a', '--limit', 'many'], 2, '--limit: Give a number.'],
  [['dashboard', '--port', '70000'], 2, '--port: Give a number from 0 to 65535.'],
  [['impact', 'list', '--base', 'main'], 2, '--base is an option of "impact", and not of "list".'],
  [['gather', '--set', 'exclud=[]'], 1, '--set: unknown setting "exclud". Did you mean'],
  [['doctor', '--set', 'exclud=[]'], 1, '--set: unknown setting "exclud".'],
  [['mcp', '--set', 'exclud=[]'], 1, '--set: unknown setting "exclud".'],
  [['dashboard', '--set', 'exclud=[]'], 1, '--set: unknown setting "exclud".'],
  [['finding', 'extract', 'none.json'], 1, 'The file none.json does not exist.'],
  [['prd', 'validate', 'none.md'], 1, 'The file none.md does not exist.'],
])('%j exits %i', async (argv, code, cause) => {
  const root = ['--root', folderWith().root];
  expect(await codegenie([...argv, ...root])).toEqual({
    code,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  const { stdout } = await codegenie([...argv, ...root, '--json']);
  expect(JSON.parse(stdout).error.message).toContain(cause);
});

// No built-in probe should ever cause either, so no command line can.
test('a broken schema exits 3, and a refused field 4', () => {
  expect(failureOf({ name: 'CodegenieError', code: 'schema_violation' }).exitCode).toBe(3);
  expect(gatherExitCode({ probes: { a: { failed: 'secret_field' } } })).toBe(4);
});

test('a link in place of the output exits 5', async () => {
  const folder = folderWith();
  folder.link('.codegenie/context/repo-context.yaml', '../../elsewhere');
  expect((await codegenie(['gather', folder.root])).code).toBe(5);
});

test('help gives each command one line, under what it is for', async () => {
  const { stdout } = await codegenie(['--help']);
  expect(stdout).toMatch(/^Check a change:\n {2}impact +what it affects.*\n {2}gates /m);
  // Commander's heading for a command that has none.
  expect(stdout).not.toContain('Commands:');
});

test('help is also a command, and a group lists its commands', async () => {
  const { code, stdout } = await codegenie(['help', 'agent']);
  expect([code, stdout]).toEqual([0, (await codegenie(['agent', '--help'])).stdout]);
  expect(stdout).toMatch(/^connect a coding agent.*^ {2}hooks +show the hooks' settings/ms);
  expect((await codegenie(['help', 'agent', 'hooks', 'list'])).stdout).toContain('--limit');
});

test('a script gets the candidates for an ambiguous name', async () => {
  const { root } = folderWith({ 'a.ts': 'function f() {}', 'b.ts': 'function f() {}' });
  const { stdout } = await codegenie(['graph', 'inspect', 'f', '--json', '--root', root]);
  expect(JSON.parse(stdout).error).toMatchObject({
    code: 'ambiguous',
    candidates: ['a.ts::f', 'b.ts::f'],
  });
});

test('help lists every flag of a command', async () => {
  const { code, stdout } = await codegenie(['gather', '--help']);
  expect(code).toBe(0);
  for (const flag of ['--task', '--no-cache', '--cache-only', '--auto-gitignore', '--json']) {
    expect(stdout).toContain(flag);
  }
});

test('logs are JSON for a program and plain for a person, and never on standard output', async () => {
  const argv = ['gather', folderWith().root, '--verbose', '--json'];
  const piped = await codegenie(argv);
  expect(JSON.parse(piped.stdout).schema_version).toBe(1);
  expect(piped.stderr.trim().split('\n').map(JSON.parse)).toContainEqual(
    expect.objectContaining({ level: 'info', event: 'probe.success', probe: 'ci' }),
  );
  expect((await codegenie(argv, { typed: '' })).stderr).toContain('info  probe.cache_hit');
});

test.each([
  ['y\n', true],
  ['\n', false],
  ['', false],
])('in a terminal, the answer %j to the .gitignore offer means %s', async (typed, isAdded) => {
  const folder = repositoryWith();
  expect((await codegenie(['gather', folder.root], { typed })).stderr).toContain('[y/N]');
  expect(folder.has('.gitignore')).toBe(isAdded);
});

test('a warning about the run itself is told without --verbose', async () => {
  const { code, stderr } = await codegenie(['gather', folderWith({ '.codegenie/cache': '' }).root]);
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/^codegenie: warning: The cache .*\n$/),
  ]);
});
