import { folderWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

/** Each package as one line. */
async function depsOf(files, input) {
  const { packages, warnings } = await (await open(folderWith(files))).deps(input);
  const lines = packages.map(({ name, version, range, direct, dev }) =>
    [name, version ?? `(${range})`, direct && 'direct', dev && 'dev'].filter(Boolean).join(' '),
  );
  return [...lines, ...warnings];
}

const pnpmWorkspace = {
  'package.json': { name: 'root' },
  'pnpm-workspace.yaml': 'packages: [a, b]',
  'a/package.json': { name: 'a', dependencies: { hooks: '^1.0.0', react: '^18.0.0' } },
  'b/package.json': { name: 'b', devDependencies: { hooks: '^1.0.0', react: '^9.0.0' } },
  'pnpm-lock.yaml': `---
lockfileVersion: '9.0'
importers:
  .:
    packageManagerDependencies:
      pnpm: {specifier: 11.0.0, version: 11.0.0}
packages:
  pnpm@11.0.0: {}
snapshots:
  pnpm@11.0.0: {}
---
lockfileVersion: '9.0'
importers:
  .: {}
  a:
    dependencies:
      hooks: {specifier: ^1.0.0, version: 1.0.0(react@18.0.0)}
      react: {specifier: ^18.0.0, version: 18.0.0}
  b:
    devDependencies:
      hooks: {specifier: ^1.0.0, version: 1.0.0(react@9.0.0)}
      react: {specifier: ^9.0.0, version: 9.0.0}
packages:
  envify@1.4.0:
    resolution: {integrity: sha512-AA==}
  hooks@1.0.0:
    resolution: {integrity: sha512-AA==}
    engines: {node: '>=18'}
    peerDependencies:
      react: '*'
  react@18.0.0:
    resolution: {integrity: sha512-AA==}
  react@9.0.0:
    resolution: {integrity: sha512-AA==}
snapshots:
  envify@1.4.0: {}
  hooks@1.0.0(react@18.0.0):
    dependencies:
      react: 18.0.0
  hooks@1.0.0(react@9.0.0):
    dependencies:
      react: 9.0.0
  react@18.0.0:
    dependencies:
      envify: 1.4.0
  react@9.0.0:
    dependencies:
      envify: 1.4.0
`,
};

test("pnpm: the project's document, bare names, and both versions of one package", async () => {
  expect(await depsOf(pnpmWorkspace)).toEqual([
    'envify 1.4.0',
    'hooks 1.0.0 direct',
    'react 9.0.0 direct dev',
    'react 18.0.0 direct',
  ]);
});

test('deps why gives the shortest chain from each package, those needed to run first', async () => {
  const { packages } = await (await open(folderWith(pnpmWorkspace))).depsWhy({ name: 'envify' });
  expect(packages[0].chains).toEqual([
    { from: 'a/package.json', through: ['react@18.0.0', 'envify@1.4.0'], dev: false },
    { from: 'b/package.json', through: ['react@9.0.0', 'envify@1.4.0'], dev: true },
  ]);
});

test('a conflict names its line, and the manifests still say what is asked for', async () => {
  const lock = "lockfileVersion: '9.0'\n<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> other\n";
  const files = { 'package.json': { dependencies: { react: '^18.0.0' } }, 'pnpm-lock.yaml': lock };
  expect(await depsOf(files)).toEqual([
    'react (^18.0.0) direct',
    'pnpm-lock.yaml:2: unresolved merge conflict',
  ]);
});

test('a syntax error far down a pnpm lockfile has its true line', async () => {
  const lock = `${pnpmWorkspace['pnpm-lock.yaml']}  a: b: c\n`;
  const lines = await depsOf({ 'pnpm-lock.yaml': lock });
  expect(lines).toEqual([
    expect.stringContaining(`pnpm-lock.yaml:${lock.split('\n').length - 1}: `),
  ]);
});

test('yarn: an alias is the real package', async () => {
  const files = {
    'package.json': { dependencies: { 'width-cjs': 'npm:string-width@^4.2.0' } },
    'yarn.lock': '# yarn lockfile v1\n\n"width-cjs@npm:string-width@^4.2.0":\n  version "4.2.3"\n',
  };
  expect(await depsOf(files)).toEqual(['string-width 4.2.3 direct']);
});

test('uv: a dev group, and what only it pulls in, is dev', async () => {
  const locked = (name, ...needs) =>
    `[[package]]\nname = "${name}"\nversion = "1.0"\nsource = { registry = "https://registry.example.test" }\ndependencies = [${needs.map((need) => `{ name = "${need}" }`)}]\n`;
  const files = {
    'pyproject.toml':
      '[project]\nname = "app"\ndependencies = ["flask"]\n[dependency-groups]\ndev = ["pytest"]\n',
    'uv.lock': `version = 1
[[package]]
name = "app"
source = { editable = "." }
dependencies = [{ name = "flask" }]
[package.dev-dependencies]
dev = [{ name = "pytest" }]
${locked('flask', 'colorama')}${locked('pytest', 'colorama', 'pluggy')}${locked('colorama')}${locked('pluggy')}`,
  };
  expect(await depsOf(files)).toEqual([
    'colorama 1.0',
    'flask 1.0 direct',
    'pluggy 1.0 dev',
    'pytest 1.0 direct dev',
  ]);
});

test('poetry: a list of constraints is read whole, and Django is django', async () => {
  const files = {
    'pyproject.toml': `[tool.poetry]
name = "app"
[tool.poetry.dependencies]
Django = [{ version = "^4.2", python = "<3.10" }, { version = "^5.0", python = ">=3.10" }]
[tool.poetry.group.dev.dependencies]
django = "*"
`,
    'poetry.lock':
      '[[package]]\nname = "Django"\nversion = "5.0.1"\n[metadata]\nlock-version = "2.0"\n',
  };
  expect(await depsOf(files)).toEqual(['django 5.0.1 direct']);
  const { packages } = await (await open(folderWith(files))).depsWhy({ name: 'Django' });
  expect(packages).toMatchObject([{ name: 'django', chains: [{ from: 'pyproject.toml' }] }]);
});

test('go: an indirect module is listed, with no chain invented for it', async () => {
  const files = { 'go.mod': 'module app\nrequire example.test/x/sys v0.1.0 // indirect\n' };
  const repo = await open(folderWith(files));
  expect((await repo.depsWhy({ name: 'example.test/x/sys' })).packages).toMatchObject([
    { version: 'v0.1.0', direct: false, dev: false, chains: [] },
  ]);
  expect((await repo.depsWhy({ name: 'sys' })).packages).toHaveLength(1);
});

test('gradle: exact versions in a build script count as pinned', async () => {
  const files = {
    'build.gradle':
      "dependencies {\n  implementation 'g:exact:1.2.3'\n  implementation 'g:floating:1.+'\n}",
  };
  expect(await depsOf(files)).toEqual(['g:exact 1.2.3 direct', 'g:floating (1.+) direct']);
});

test('what a partial lockfile lacks is still listed', async () => {
  const files = {
    'pyproject.toml': '[project]\nname = "app"\ndependencies = ["astroid>=4", "dill==0.3.8"]\n',
    'requirements_test.txt': 'pytest==8.0.0\n',
  };
  expect(await depsOf(files)).toEqual([
    'pytest 8.0.0 direct dev',
    'astroid (>=4) direct',
    'dill 0.3.8 direct',
  ]);
});

test.each([
  [
    'pom.xml',
    '<project><parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>3.3.0</version></parent><dependencies><dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter</artifactId></dependency></dependencies></project>',
  ],
  [
    'build.gradle.kts',
    'plugins { id("org.springframework.boot") version "3.3.0" }\ndependencies { implementation("org.springframework.boot:spring-boot-starter") }',
  ],
])("Spring Boot's own artifacts have its version in %s", async (path, text) => {
  expect(await depsOf({ [path]: text })).toEqual([
    'org.springframework.boot:spring-boot-starter 3.3.0 direct',
  ]);
});

test.each([
  ['Gemfile', 'gem "rails"', 'Gemfile: the packages of bundler are not read'],
  ['package.json', '{"dependencies":["a"]}', 'package.json: "dependencies" is not an object'],
  [
    'requirements.txt',
    'a\n'.repeat(10_001),
    'requirements.txt: more than the limit of 10,000 requirements',
  ],
])('%s is not silently taken for no dependencies', async (path, text, warning) => {
  expect(await depsOf({ [path]: text })).toEqual([warning]);
});

test.each([
  ['pyproject.toml', '[project]\nname = "app"\ndependencies = ["a == 1.0-rc1", "b==1.*"]\n'],
  ['requirements.txt', 'a == 1.0-rc1\nb==1.*\n'],
])('what counts as a pin is the same in %s', async (path, text) => {
  expect(await depsOf({ [path]: text })).toEqual(['a 1.0-rc1 direct', 'b (==1.*) direct']);
});
