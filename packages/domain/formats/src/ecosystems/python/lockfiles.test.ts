import { globMatcher, memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../../source.ts';
import { python } from './index.ts';

/** The packages that running needs, those that only development adds, and the direct ones. */
async function read(path, files) {
  const source = openSource(memorySnapshot(files));
  const format = python.lockfiles.find((one) => globMatcher(one.files)(path));
  const graph = await format.read(source, path, (await python.readProject(source)).packages);
  if (!graph) return source.warnings();
  expect(JSON.stringify(graph)).not.toContain('hunter2');
  const byId = new Map(graph.packages.map((one) => [one.id, one]));
  const label = ({ name, version, range }) => `${name} ${version ?? range ?? ''}`.trim();
  const labels = (ids) => [...new Set([...ids].map((id) => label(byId.get(id))))].sort();
  const reach = (dependencies) => {
    const ids = new Set(dependencies.map(({ id }) => id));
    for (const id of ids) for (const next of byId.get(id).dependsOn) ids.add(next);
    return labels(ids);
  };
  const direct = graph.importers.flatMap(({ dependencies }) => dependencies);
  const runtime = reach(direct.filter(({ dev }) => !dev));
  const dev = reach(direct).filter((one) => !runtime.includes(one));
  return { runtime, dev, direct: labels(direct.map(({ id }) => id)) };
}

test('in uv.lock, a dev group and what only it pulls in are dev, through extras and forks', async () => {
  const from = 'source = { registry = "https://me:hunter2@registry.example.test" }';
  const lock = `version = 1
manifest.dependency-groups.dev = [{ name = "web", extras = ["cli"] }]
[[package]]
name = "app"
source = { editable = "app" }
dependencies = [{ name = "web" }, { name = "num", version = "2", ${from} }]
dev-dependencies.test = [{ name = "num", version = "1", ${from} }]
[[package]]
name = "web"
version = "3"
optional-dependencies.cli = [{ name = "colour" }]
wheels = [
    { url = "https://registry.example.test/web.whl" },
]
${[
  ['num', 1],
  ['num', 2],
  ['colour', 4],
]
  .map(([name, version]) => `[[package]]\nname = "${name}"\nversion = "${version}"\n${from}`)
  .join('\n')}`;
  expect(await read('uv.lock', { 'uv.lock': lock, 'app/pyproject.toml': '[project]' })).toEqual({
    runtime: ['num 2', 'web 3'],
    dev: ['colour 4', 'num 1'],
    direct: ['num 1', 'num 2', 'web 3'],
  });
});

test.each(['category = "main"', 'groups = ["main"]', ''])(
  'reads poetry.lock with `%s`',
  async (mark) => {
    const files = {
      'pyproject.toml': `project.dependencies = ["web"]
tool.poetry.group.dev.dependencies.Web = { version = "*", extras = ["cli"] }`,
      'poetry.lock': `[[package]]
name = "Web"
version = "3"
${mark}
dependencies = { Text_Kit = [{ version = "1" }], colour = { version = "*", optional = true } }
extras = { cli = ["colour (>=4)"], all = ["colour", "unused"] }
[[package]]
name = "text-kit"
version = "1"
[[package]]
name = "colour"
version = "4"`,
    };
    expect(await read('poetry.lock', files)).toEqual({
      runtime: ['text-kit 1', 'web 3'],
      dev: ['colour 4'],
      direct: ['web 3'],
    });
  },
);

test('follows includes, constraints and the comments of pip-compile', async () => {
  const files = {
    'requirements.txt': `--index-url https://me:hunter2@registry.example.test
Web[cli]==3 ; os_name == "posix" \\
    --hash=sha256:00
    # via -r requirements.in
text==1 \\
    --hash=sha256:00
    # via
    #   -c constraints.txt
    #   web
old==2  # via text, web`,
    'requirements-dev.txt': `-r requirements.txt\r
--requirement=requirements-dev.txt
-c constraints.txt
checker
loose >= 1, < 2
-e git+https://me:hunter2@example.test/a.git#egg=Edit_Me
linked @ https://me:hunter2@example.test/linked.zip
https://me:hunter2@example.test/built-1.5-py3-none-any.whl
https://me:hunter2@example.test/nameless.zip
-e .[test]`,
    'constraints.txt': 'checker==8\nunused==1',
  };
  const dev = ['built 1.5', 'checker 8', 'edit-me', 'linked', 'loose >=1,<2'];
  expect(await read('requirements-dev.txt', files)).toEqual({
    runtime: ['old 2', 'text 1', 'web 3'],
    dev,
    direct: [...dev, 'web 3'],
  });
});

test.each([
  ['uv.lock', 'version = 2', "uv.lock: the lockfile's version is not 1"],
  [
    'poetry.lock',
    'metadata.lock-version = "3.0"',
    "poetry.lock: the lockfile's version is newer than 2",
  ],
  ['requirements.txt', 'web\nA sentence.', 'requirements.txt:2: invalid requirement'],
  [
    'requirements.txt',
    '-r other.txt',
    'requirements.txt: includes a file that is missing, or not named as a requirements file',
  ],
])('warns of a bad %s', async (path, text, warning) => {
  expect(await read(path, { [path]: text })).toEqual([warning]);
});
