import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../../source.ts';
import { python } from './index.ts';

async function read(files) {
  const source = openSource(memorySnapshot(files));
  return { source, ...(await python.readProject(source)) };
}

const commandsOf = (pkg) => pkg.commands.map(({ command }) => command);

test('reads a uv workspace', async () => {
  const { packages, workspaces } = await read({
    'pyproject.toml': `[tool.uv]
workspace = { members = ["apps/*"], exclude = ["apps/old"] }
sources = { Shared_Lib = { workspace = true } }`,
    'apps/lib/pyproject.toml': '[project]\nname = "shared.lib"',
    'apps/old/pyproject.toml': '[project]\nname = "old"',
    'apps/web/pyproject.toml': `build-system = { requires = ["hatchling"], build-backend = "hatchling.build" }
[project]
name = "Web"
dynamic = ["version"]
requires-python = ">=3.11"
dependencies = ["Django (>=5, <6)", "django; os_name == 'nt'", "shared-lib", "x @ https://me:hunter2@example.test/x"]
optional-dependencies = { fast = ["speedy"], typing = ["mypy"], all = ["web[fast]"] }
scripts = { web = "web.cli:main" }
[dependency-groups]
dev = [{ include-group = "Test" }]
test = ["pytest", { include-group = "dev" }]
lint = ["ruff"]
[tool.pyright]`,
    'settings/pyproject.toml': '[tool.ruff]',
  });
  expect(workspaces).toEqual([{ tool: 'uv', path: '.', source: 'pyproject.toml' }]);
  expect(packages.map(({ name, workspace }) => [name, workspace])).toEqual([
    ['shared-lib', 'pyproject.toml'],
    ['old', undefined],
    ['web', 'pyproject.toml'],
    [undefined, 'pyproject.toml'],
  ]);
  expect(packages[2]).toMatchObject({
    version: undefined,
    tools: [{ name: 'uv' }, { name: 'hatchling' }],
    runtimes: [{ name: 'python', version: '>=3.11' }],
    entryPoints: [{ kind: 'bin', target: 'web.cli:main', command: 'uv run web' }],
    configures: ['pyright'],
  });
  expect(packages[2].dependencies).toEqual([
    { name: 'django', range: '>=5,<6', scope: 'runtime' },
    { name: 'shared-lib', scope: 'runtime', local: 'apps/lib/pyproject.toml' },
    { name: 'x', scope: 'runtime' },
    { name: 'speedy', scope: 'optional' },
    { name: 'mypy', scope: 'dev' },
    { name: 'pytest', scope: 'dev' },
    { name: 'ruff', scope: 'dev' },
    { name: 'hatchling', scope: 'build' },
  ]);
  expect(commandsOf(packages[2])).toEqual([
    'uv sync',
    'uv build',
    'uv run pytest',
    'uv run --group lint ruff check',
    'uv run --extra typing mypy .',
    'uv run --with pyright pyright',
    'uv run --group lint ruff format',
  ]);
});

test('reads Poetry, with a dependency given as a list of constraints', async () => {
  const { packages } = await read({
    'pyproject.toml': `[tool.poetry]
name = "app"
extras = { db = ["Driver"] }
group.lint = { optional = true, dependencies = { black = "*", ruff = "*" } }
[tool.poetry.dependencies]
python = "^3.9"
Numbers = [{ version = "^1", python = "<3.10" }, { version = "^2", python = ">=3.10" }]
driver = { version = "^3", optional = true }
lib = { path = "lib" }
[tool.poe.tasks]
test = ["lint", { cmd = "pytest -q" }]
_hidden = "true"`,
    'lib/setup.py': 'from setuptools import setup\nsetup(\n  name="lib",\n)',
    'app/setup.py': 'def configure(): pass',
  });
  expect(packages.map(({ name }) => name)).toEqual(['lib', 'app']);
  expect(packages[1].dependencies.slice(0, 3)).toEqual([
    { name: 'numbers', range: '^1 || ^2', scope: 'runtime' },
    { name: 'driver', range: '^3', scope: 'optional' },
    { name: 'lib', scope: 'runtime', local: 'lib/setup.py' },
  ]);
  expect(commandsOf(packages[1])).toEqual([
    'poetry install',
    'poetry install --with lint',
    'poetry build',
    'poetry run poe test',
    'poetry run ruff check',
    'poetry run black .',
  ]);
  expect(packages[1].commands[3].runs).toBe('lint && pytest -q');
});

test('reads setup.cfg', async () => {
  const { packages } = await read({
    'setup.cfg': `[metadata]
name = Old_Tool
version = attr: tool.VERSION
[options]
install_requires =
    # for downloads
    fetcher>=2  # pinned
[options.extras_require]
test = pytest
[options.entry_points]
console_scripts =
    tool = tool.cli:main
[mypy]
files = tool`,
    'tox.ini': '[testenv]',
  });
  expect(packages[0]).toMatchObject({
    name: 'old-tool',
    version: undefined,
    dependencies: [{ name: 'fetcher', range: '>=2' }, { name: 'pytest' }],
    entryPoints: [{ command: 'tool' }],
  });
  expect(commandsOf(packages[0])).toEqual([
    'pip install -e .',
    "pip install -e '.[test]'",
    'pip wheel --no-deps --wheel-dir dist .',
    'pytest',
    'tox',
    'mypy',
  ]);
});

test.each([
  [
    {
      'pyproject.toml':
        '[tool.pdm]\ndev-dependencies.t = ["pytest"]\nscripts.start.cmd = ["a", "b"]',
    },
    ['pdm install', 'pdm run pytest', 'pdm run start'],
  ],
  [
    {
      'pyproject.toml': '[project]\nname = "a"',
      'hatch.toml': '[envs.test]\ndependencies = ["pytest"]\nscripts.run = "pytest -x"',
    },
    ['hatch env create', 'hatch run test:run', 'hatch run test:pytest'],
  ],
  [
    { Pipfile: '[packages]\nweb = "*"\n[dev-packages]\nflake8 = "*"\nnox = "*"' },
    ['pipenv install --dev', 'pipenv run flake8'],
  ],
])('gives the commands of the installer in use %#', async (files, expected) => {
  expect(commandsOf((await read(files)).packages[0])).toEqual(expected);
});

test('requirements files alone make a package with no name', async () => {
  const { packages, source } = await read({
    'requirements/base.in': 'Django>=5\n-e ./lib',
    'requirements/base.txt': 'django==5.1\nsqlparse==0.5',
    'docs/requirements.txt': 'sphinx',
    'lib/pyproject.toml': '[project]\nname = "lib"',
    'manage.py': 'from django.core import management',
    'shop/__init__.py': '',
    'shop/__main__.py': '',
    'shop/asgi.py': 'class Handler: pass',
    'shop/wsgi.py': 'application = make()',
    'tool/__main__.py': '',
  });
  expect(packages.map(({ name }) => name)).toEqual(['lib', undefined]);
  expect(packages[1].dependencies).toMatchObject([
    { name: 'django', range: '>=5', scope: 'runtime' },
    { name: 'lib', local: 'lib/pyproject.toml' },
    { name: 'sphinx', scope: 'dev', source: 'docs/requirements.txt' },
  ]);
  expect(commandsOf(packages[1])).toEqual([
    'pip install -r requirements/base.txt',
    'python manage.py test',
    'python manage.py runserver',
  ]);
  const found = await python.entryPoints.find(source, packages[1], source.files);
  expect(found.map(({ command, target }) => command ?? target)).toEqual([
    'python -m shop',
    'python tool/__main__.py',
    'python manage.py',
    'shop/wsgi.py',
  ]);
});
