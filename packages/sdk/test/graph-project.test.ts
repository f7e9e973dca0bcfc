import { repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

const lines = (...all) => `${all.join('\n')}\n`;

/** The graph of a repository, with its edges as `from:line -> to`. */
async function graphOf(folder) {
  const repo = await open(folder);
  const { nodes, edges } = await repo.graphExport();
  return {
    repo,
    node: (id) => nodes.find((node) => node.id === id),
    ids: (kind) => nodes.filter((node) => node.kind === kind).map(({ id }) => id),
    edges: (kind) =>
      edges
        .filter((edge) => edge.kind === kind)
        .map(({ from, line, to }) => `${from}:${line} -> ${to}`),
  };
}

const graphWith = (files) => graphOf(repositoryWith(files));

/** What the first file documents, as `line path`. The other paths are of files with no content. */
async function documented(path, content, others) {
  const files = Array.isArray(others)
    ? Object.fromEntries(others.map((other) => [other, '\n']))
    : others;
  const graph = await graphWith({ [path]: content, ...files });
  return graph.edges('documents').map((edge) => edge.slice(path.length + 1).replace(' ->', ''));
}

const SHOP = {
  'src/shop/__init__.py': 'from .cart import Cart\n',
  'src/shop/cart.py': 'class Cart:\n    def add(self): ...\n\ndef main(): ...\n',
  'src/shop/__main__.py': '\n',
};

describe('pages', () => {
  test('document the files that they link to', async () => {
    const page = lines(
      '[a](../src/a.ts#L3 "title") and [b](/src/b.ts?plain=1)',
      '[c](<my file.md>) [d](caf%C3%A9.md) <a href="../src/c.ts">c</a>',
      '[site](./setup) [root](/api/) [built](setup.html#top)',
      '[The  Label][] [![badge](https://example.test/b.svg)](../src/d.ts)',
      '',
      '[the label]: ../src/e.ts',
      '[unused]: ../src/a.ts',
    );
    const code = ['a', 'b', 'c', 'd', 'e'].map((name) => `src/${name}.ts`);
    const pages = ['docs/my file.md', 'docs/café.md', 'docs/setup.mdx', 'docs/api/index.md'];
    expect(await documented('docs/guide.md', page, [...code, ...pages])).toEqual([
      '1 src/a.ts',
      '1 src/b.ts',
      '2 docs/my file.md',
      '2 docs/café.md',
      '2 src/c.ts',
      '3 docs/setup.mdx',
      '3 docs/api/index.md',
      '4 src/d.ts',
      '6 src/e.ts',
    ]);
  });

  test.each(['\n', '\r\n'])(
    'give nothing for broken links, bare names and examples',
    async (end) => {
      const page = [
        '[gone](gone.ts) [far](https://example.test/src/a.ts) [bad](%zz) [up](../src/a.ts) [me](README.md)',
        '`a.ts` `package.json` `[x](src/a.ts)` \\[x](src/a.ts) ![x](logo.svg) <!-- [x](src/a.ts) -->',
        '````md',
        '```',
        '[x](src/a.ts) `src/a.ts`',
        '````',
        '- ~~~',
        '  [x](src/a.ts)',
        '  ~~~',
        'A stray ` here.',
        '',
        'See `src/a.ts:12`.',
      ].join(end);
      const others = { 'src/a.ts': '\n', 'package.json': {}, 'logo.svg': '<svg/>' };
      expect(await documented('README.md', page, others)).toEqual(['12 src/a.ts']);
    },
  );

  test('document what they include, and the Python objects that they name', async () => {
    const page = lines(
      '```py',
      '--8<-- "src/shop/cart.py:part"',
      '```',
      '```{literalinclude} ../src/shop/__main__.py',
      '```',
      '::: shop.Cart.add',
      '::: shop',
      '::: os.path',
      '```{eval-rst}',
      '.. autofunction:: shop.cart.main',
      '```',
    );
    expect(await documented('docs/api.md', page, SHOP)).toEqual([
      '2 src/shop/cart.py',
      '4 src/shop/__main__.py',
      '6 src/shop/cart.py::Cart.add',
      '7 src/shop/__init__.py',
      '10 src/shop/cart.py::main',
    ]);
  });

  test('in reStructuredText are read as Sphinx reads them', async () => {
    const page = lines(
      '.. automodule:: shop.cart',
      '.. autoclass:: Cart(items)',
      '.. automethod:: Cart.add',
      '.. toctree::',
      '   :maxdepth: 1',
      '',
      '   Setting up <setup>',
      '',
      'See :doc:`/setup`, `the code <../src/shop/cart.py>`_ and ``src/shop/__main__.py``::',
      '',
      '   .. include:: setup.rst',
      '',
      '.. code-block:: rst',
      '',
      '   .. include:: setup.rst',
      '',
      '.. _target: setup.rst',
    );
    expect(await documented('docs/index.rst', page, { ...SHOP, 'docs/setup.rst': '\n' })).toEqual([
      '1 src/shop/cart.py',
      '2 src/shop/cart.py::Cart',
      '3 src/shop/cart.py::Cart.add',
      '7 docs/setup.rst',
      '9 docs/setup.rst',
      '9 src/shop/cart.py',
      '9 src/shop/__main__.py',
      '17 docs/setup.rst',
    ]);
  });

  test('have their title as their documentation', async () => {
    const { node } = await graphWith({
      'a.md': '\uFEFF# The *first* page {#top}\r\n',
      'b.mdx': '---\ntitle: "Second: a page"\n---\n# Other\n',
      'c.rst': '.. _label:\n\nThird\n-----\n',
      'd.md': 'Some text.\n\n## Only a section\n',
    });
    const titles = ['a.md', 'b.mdx', 'c.rst', 'd.md'].map((id) => node(id).doc);
    expect(titles).toEqual(['The first page', 'Second: a page', 'Third', undefined]);
    expect(node('a.md').kind).toBe('doc');
  });
});

test('a decision record decides the files that it names, for as long as it holds', async () => {
  const record = (status) => lines('# Keep carts', '', `Status: ${status}`, '', 'In `src/a.ts`.');
  const { edges, node } = await graphWith({
    'src/a.ts': '\n',
    'docs/adr/0001-a.md': record('Accepted'),
    'docs/adr/0002-b.md': record('Superseded by 1'),
    'docs/adr/0003-c.md': '---\nstatus: rejected\n---\n`src/a.ts`\n',
    'docs/adr/0004-d.md': record('Deprecated'),
    'docs/adr/README.md': '`src/a.ts`\n',
  });
  expect(edges('decides')).toEqual(['docs/adr/0001-a.md:5 -> src/a.ts']);
  expect(edges('documents')).toEqual(['docs/adr/README.md:1 -> src/a.ts']);
  expect(node('docs/adr/0002-b.md')).toMatchObject({ kind: 'decision', doc: 'Keep carts' });
});

test('each manifest of the repository itself declares a package', async () => {
  const { ids, node, edges } = await graphWith({
    'package.json': { private: true },
    'a/package.json': { name: '@shop/a', description: 'The first' },
    'a/index.ts': '\n',
    'b/pyproject.toml': '[project]\nname = "Shop_B"\n',
    'c/setup.cfg': '[metadata]\nname = c\n',
    'd/Cargo.toml': '[package]\nname = "d"\n',
    'e/go.mod': 'module example.test/e\n',
    'f/pom.xml':
      '<project>\n <parent>\n  <artifactId>p</artifactId>\n </parent>\n <artifactId>f</artifactId>\n</project>',
    'i/settings.gradle.kts': 'include("app")\nrootProject.name = "i"\n',
    'j/settings.gradle': "include 'app'\n",
    'fixtures/g/package.json': { name: 'g' },
    'vendor/h/package.json': { name: 'h' },
  });
  expect(
    ids('package')
      .map(node)
      .map(({ name, line }) => [name, line]),
  ).toEqual([
    ['@shop/a', 1],
    ['Shop_B', 2],
    ['c', 2],
    ['d', 2],
    ['example.test/e', 1],
    ['f', 5],
    ['i', 2],
  ]);
  expect(node('a/package.json::package:@shop/a').doc).toBe('The first');
  expect(edges('contains')).toContain('a/package.json::package:@shop/a:undefined -> a/index.ts');
});

test('a bad manifest is listed with its reason, and a long line is no fault', async () => {
  const long = '{(;'.repeat(3000);
  const { repo, ids } = await graphWith({
    'a/package.json': '{\n"name": }',
    'b/package.json': { name: 'b', description: long },
    'README.md': long,
  });
  expect(ids('package')).toEqual(['b/package.json::package:b']);
  expect((await repo.graphStatus()).skipped).toMatchObject([
    { path: 'a/package.json', reason: 'invalid JSON: value expected at line 2' },
  ]);
});

describe('commands', () => {
  const manifest = (name, scripts) => JSON.stringify({ name, scripts }, undefined, 2);

  test('of package.json run other scripts and files, and verify what they name', async () => {
    const { edges, node } = await graphWith({
      'package.json': manifest('test', {
        test: 'jest --config jest.config.js',
        pretest: 'run-s build:*',
        'build:web': 'pnpm --filter web build && node tools/bundle',
        lint: 'eslint src/a.ts src/gone.ts',
        'test:web': 'cd web && npm run build',
        deploy: 'ship --token a1b2c3d4e5f6g7h8',
      }),
      'web/package.json': manifest('web', { build: 'vite build' }),
      'jest.config.js': '\n',
      'tools/bundle.js': '\n',
      'src/a.ts': '\n',
    });
    expect(edges('uses-command')).toEqual([
      'package.json::test:4 -> package.json::pretest',
      'package.json::pretest:5 -> package.json::build:web',
      'package.json::build:web:6 -> web/package.json::build',
      'package.json::build:web:6 -> tools/bundle.js',
      'package.json::test:web:8 -> web/package.json::build',
    ]);
    expect(edges('verifies')).toEqual([
      'package.json::test:4 -> package.json::package:test',
      'package.json::lint:7 -> src/a.ts',
    ]);
    expect(node('package.json::lint')).toMatchObject({
      line: 7,
      signature: 'eslint src/a.ts src/gone.ts',
    });
    expect(node('package.json::deploy').signature).toBe('ship --token [REDACTED]');
  });

  test('of pyproject.toml start functions, modules and other tasks', async () => {
    const { edges } = await graphWith({
      ...SHOP,
      'pyproject.toml': lines(
        '[project]',
        'name = "shop"',
        '[project.scripts]',
        'shop = "shop.cart:main"',
        '[tool.poe.tasks]',
        'mypy = "mypy src/shop/cart.py"',
        'other = "mypy ."',
        'serve = "python -m shop"',
        'all = ["mypy", "serve"]',
        '[tool.hatch.envs.ci.scripts]',
        'test = "uv run shop"',
        'full = "test --all"',
      ),
    });
    expect(edges('uses-command')).toEqual([
      'pyproject.toml::shop:4 -> src/shop/cart.py::main',
      'pyproject.toml::serve:8 -> src/shop/__main__.py',
      'pyproject.toml::all:9 -> pyproject.toml::mypy',
      'pyproject.toml::all:9 -> pyproject.toml::serve',
      'pyproject.toml::ci:test:11 -> pyproject.toml::shop',
      'pyproject.toml::ci:full:12 -> pyproject.toml::ci:test',
    ]);
    expect(edges('verifies')).toEqual([
      'pyproject.toml::mypy:6 -> src/shop/cart.py',
      'pyproject.toml::ci:test:11 -> pyproject.toml::package:shop',
    ]);
  });

  test('of task runners run their prerequisites and each other', async () => {
    const { edges, node } = await graphWith({
      Makefile: lines(
        'test: lint',
        '\t$(MAKE) -C docs html',
        '\tpytest',
        'lint:',
        '\t[ -d x ] && ./check.sh',
      ),
      'docs/Makefile': 'html:\r\n\tjust ship\r\n',
      justfile: lines('pack:', '  task web', 'ship: (pack "a")', '  echo done'),
      'Taskfile.yml': lines(
        'tasks:',
        '  web:',
        '    dir: docs',
        '    deps: [gen]',
        '    cmd: make html',
        '  gen: echo',
      ),
      'check.sh': '\n',
      'package.json': { name: 'web' },
      'pyproject.toml': '[project]\nname = "shop"\n',
    });
    expect(edges('uses-command')).toEqual([
      'Makefile::test:1 -> Makefile::lint',
      'Makefile::test:2 -> docs/Makefile::html',
      'Makefile::lint:5 -> check.sh',
      'Taskfile.yml::web:4 -> Taskfile.yml::gen',
      'Taskfile.yml::web:5 -> docs/Makefile::html',
      'docs/Makefile::html:2 -> justfile::ship',
      'justfile::pack:2 -> Taskfile.yml::web',
      'justfile::ship:3 -> justfile::pack',
    ]);
    expect(edges('verifies')).toEqual(['Makefile::test:1 -> pyproject.toml::package:shop']);
    expect(node('Makefile::lint')).toMatchObject({
      line: 4,
      endLine: 5,
      signature: '[ -d x ] && ./check.sh',
    });
  });

  test('are run by a workflow, where the folder is certain', async () => {
    const { edges } = await graphWith({
      '.github/workflows/ci.yml': lines(
        'jobs:',
        '  web:',
        '    defaults:',
        '      run:',
        '        working-directory: web',
        '    steps:',
        '      - run: npm test',
        '      - working-directory: .',
        '        run: |',
        '          bash check.sh',
        '          cd cloned && npm test',
        '      - run: npm test',
        `        working-directory: $${'{{ matrix.folder }}'}`,
        '  other:',
        '    steps:',
        '      - uses: actions/checkout@v4',
        '        with: { repository: other/project }',
        '      - run: npm test',
      ),
      'package.json': { scripts: { test: 'jest' } },
      'web/package.json': { scripts: { test: 'jest' } },
      'check.sh': '\n',
    });
    expect(edges('uses-command')).toEqual([
      '.github/workflows/ci.yml:7 -> web/package.json::test',
      '.github/workflows/ci.yml:10 -> check.sh',
    ]);
  });
});

test('an edge follows its target as that comes and goes', async () => {
  const folder = repositoryWith({
    ...SHOP,
    'README.md': '[a](a.ts)\n\n::: shop.cart.empty\n',
    Makefile: 'all:\n\tpnpm --filter web build\n',
    'web/package.json': { name: 'web' },
  });
  const current = async () => {
    const { edges } = await graphOf(folder);
    return [...edges('documents'), ...edges('uses-command')];
  };
  expect(await current()).toEqual([]);
  folder.write({
    'src/shop/cart.py': 'def empty(): ...\n',
    'web/package.json': { name: 'web', scripts: { build: 'vite build' } },
  });
  expect(await current()).toEqual([
    'README.md:3 -> src/shop/cart.py::empty',
    'Makefile::all:2 -> web/package.json::build',
  ]);
  folder.write({ 'web/package.json': { name: 'site', scripts: { build: 'vite build' } } });
  expect(await current()).toEqual(['README.md:3 -> src/shop/cart.py::empty']);
  folder.write({ 'a.ts': '\n', 'src/shop/cart.py': '\n' });
  expect(await current()).toEqual(['README.md:1 -> a.ts']);
});
