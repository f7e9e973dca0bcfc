import { repositoriesOf } from '../../../test/module-rules.ts';
import { configuresPython } from './config-files.ts';
import { openPythonModules } from './index.ts';
import { conftestsFor, submodulesOf } from './layout.ts';

const repository = repositoriesOf(openPythonModules, configuresPython);

test('relative imports', async () => {
  const { check } = await repository('a/__init__.py a/b/c.py a/b/d.py a/e.py a/e.pyi a/f.pyi');
  check('a/b/c.py', {
    '.': ['a/b'],
    '..': 'a/__init__.py',
    '.d': 'a/b/d.py',
    '..e': 'a/e.py',
    '..f': 'a/f.pyi',
    '..b.d': 'a/b/d.py',
    '.gone': 'missing',
    '....': 'missing',
  });
});

test('a src layout, from its tests', async () => {
  const { check } = await repository(
    'src/shop/__init__.py src/shop/cart.py tests/shop/cart.py tests/test_a.py tests/fakes.py',
  );
  check('tests/test_a.py', {
    shop: 'src/shop/__init__.py',
    'shop.cart': 'src/shop/cart.py',
    'shop.gone': 'missing',
    fakes: 'tests/fakes.py',
    'tests.fakes': 'tests/fakes.py',
    'os.path': 'python:os',
    'yaml.loader': 'python:yaml',
  });
});

test('a package below the root, with no manifest', async () => {
  const { check } = await repository('shop/shop/__init__.py shop/shop/cart.py shop/run.py t/a.py');
  const expected = { shop: 'shop/shop/__init__.py', 'shop.cart': 'shop/shop/cart.py' };
  check('shop/shop/cart.py', expected);
  check('t/a.py', expected);
});

test('the own project wins, and a name that two others offer is not guessed', async () => {
  const { check } = await repository(`a/setup.py a/app/__init__.py a/app/x.py b/setup.py
    b/app/__init__.py b/app/y.py c/setup.py c/src/core/__init__.py tools/run.py
    tests/fixtures/requests/__init__.py`);
  check('a/app/x.py', {
    app: 'a/app/__init__.py',
    'app.y': 'missing',
    core: 'c/src/core/__init__.py',
    requests: 'python:requests',
  });
  check('tools/run.py', { app: 'missing', setup: 'python:setup' });
});

test('a namespace package spread over projects', async () => {
  const { check } = await repository(
    'a/setup.py a/src/acme/one/__init__.py b/setup.py b/src/acme/two/__init__.py run.py',
  );
  const expected = { acme: ['a/src/acme', 'b/src/acme'], 'acme.two': 'b/src/acme/two/__init__.py' };
  check('a/src/acme/one/__init__.py', expected);
  check('run.py', expected);
});

test('a module inside a package hides nothing from elsewhere', async () => {
  const { check } = await repository(
    `pkg/__init__.py pkg/types.py pkg/yaml.py app/logging.py app/jwt.py app/attr.py app/main.py
    redis/redis.conf celery/start.py queue.py`,
    { 'requirements.txt': 'PyJWT==2.0\ncelery\n' },
  );
  check('pkg/__init__.py', { types: 'python:types', yaml: 'python:yaml', queue: 'queue.py' });
  check('app/main.py', {
    logging: 'python:logging',
    jwt: 'python:jwt',
    redis: 'python:redis',
    celery: 'python:celery',
    app: ['app'],
  });
  check('app/attr.py', { attr: 'python:attr' });
});

test("Django's project folder is a root even if it is a package", async () => {
  const { check } = await repository('site/__init__.py site/manage.py site/blog/__init__.py');
  check('site/blog/views.py', { blog: 'site/blog/__init__.py' });
});

test.each([
  ['pyproject.toml', '[tool.setuptools]\npackage-dir = {"" = "code"}'],
  ['pyproject.toml', '[tool.setuptools]\npackage-dir = {shop = "code/shop"}'],
  ['pyproject.toml', '[tool.setuptools.packages.find]\nwhere = ["code"]'],
  ['pyproject.toml', '[tool.poetry]\npackages = [{include = "shop", from = "code"}]'],
  ['pyproject.toml', '[tool.hatch.build.targets.wheel]\npackages = ["code/shop"]'],
  ['pyproject.toml', '[tool.hatch.build.sources]\ncode = ""'],
  ['pyproject.toml', '[tool.maturin]\npython-source = "code"'],
  ['pyproject.toml', '[tool.pytest.ini_options]\npythonpath = ["code"]'],
  ['setup.cfg', '[options]\npackage_dir =\n  = code'],
  ['setup.cfg', '[options.packages.find]\nwhere = code'],
  ['pytest.ini', '[pytest]\npythonpath = . code'],
])('a root declared in %s: %j', async (name, text) => {
  const { check } = await repository('code/shop/cart.py', { [name]: text });
  check('tests/test_a.py', { 'shop.cart': 'code/shop/cart.py' });
});

test('a bad manifest costs only itself', async () => {
  const { check, warnings } = await repository('src/a.py', { 'pyproject.toml': 'packages = [' });
  check('b.py', { a: 'src/a.py' });
  expect(warnings).toEqual([expect.stringMatching(/^pyproject.toml:1: invalid TOML/)]);
});

test('the candidates for a submodule', () => {
  const shown = (module) => submodulesOf(module, 'b').map((one) => one.path ?? one.paths);
  expect(shown({ kind: 'file', path: 'a/__init__.py' })).toEqual([
    'a/b/__init__.py',
    'a/b.py',
    'a/b/__init__.pyi',
    'a/b.pyi',
    ['a/b'],
  ]);
  expect(shown({ kind: 'folders', paths: ['x', 'y'] }).at(-1)).toEqual(['x/b', 'y/b']);
  expect(shown({ kind: 'file', path: 'a.py' })).toEqual([]);
});

test('the conftest files of a test, and of a conftest', () => {
  expect(conftestsFor('a/b/test_c.py')).toEqual([
    'a/b/conftest.py',
    'a/conftest.py',
    'conftest.py',
  ]);
  expect(conftestsFor('a/conftest.py')).toEqual(['conftest.py']);
});
