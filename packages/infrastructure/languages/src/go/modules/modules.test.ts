import { repositoriesOf } from '../../../test/module-rules.ts';
import { openGoModules } from './index.ts';

const repository = repositoriesOf(openGoModules, (path) => /go\.(?:mod|work)$/.test(path));

test('a module, its requirements and the standard library', async () => {
  const { check } = await repository('main.go a/a.go a/b/c/c.go log/log.go docs/a.md', {
    'go.mod':
      'module x.io/m\nrequire (\n y.io/a/b v1.0.0\n y.io/a/b/c v1.0.0\n x.io/m/v2 v2.0.0\n)',
  });
  check('main.go', { '.': ['.'] });
  check('a/a.go', {
    '.': ['a'],
    'x.io/m': ['.'],
    'x.io/m/a/b/c': ['a/b/c'],
    'x.io/m/a/b': 'missing',
    'x.io/m/docs': 'missing',
    'x.io/m/v2/a': 'go:x.io/m/v2',
    'x.io/more/a': 'go:x.io/more',
    'y.io/a/b/d': 'go:y.io/a/b',
    'y.io/a/b/c/d': 'go:y.io/a/b/c',
    'github.com/o/r/v12/p': 'go:github.com/o/r/v12',
    'gopkg.in/yaml.v3/p': 'go:gopkg.in/yaml.v3',
    'net/http': 'go:net/http',
    log: 'go:log',
    '': 'missing',
  });
});

test('a module with the name of a standard package', async () => {
  const { check } = await repository('a.go b/b.go', { 'go.mod': 'module database' });
  check('a.go', { 'database/b': ['b'], 'database/sql': 'go:database/sql' });
});

test('the standard library itself', async () => {
  const { check } = await repository('src/io/a.go src/os/a.go', { 'src/go.mod': 'module std' });
  check('src/os/a.go', { io: ['src/io'] });
});

test('a nested module is not part of the outer one', async () => {
  const { check } = await repository('a.go api/a.go cli/a.go hidden/go.mod hidden/a.go', {
    'go.mod': 'module x.io/m\nrequire x.io/m/api v1.0.0',
    'api/go.mod': 'module x.io/m/api',
    'cli/go.mod': 'module x.io/m/cli\nrequire x.io/m v1.0.0\nreplace x.io/m => ../',
  });
  check('a.go', {
    'x.io/m/api': 'go:x.io/m/api',
    'x.io/m/cli': 'missing',
    'x.io/m/hidden': 'missing',
  });
  check('cli/a.go', { 'x.io/m': ['.'], 'x.io/m/cli': ['cli'] });
});

test('replacements count for their version, and inside the repository', async () => {
  const { check } = await repository('a.go fork/go.mod fork/p/p.go', {
    'go.mod': `module m
      require (\n a.io/a v1.0.0\n b.io/b v1.0.0\n c.io/c v1.0.0\n d.io/d v1.0.0\n)
      replace a.io/a v1.0.0 => ./fork
      replace b.io/b v2.0.0 => ./fork
      replace c.io/c => ../fork
      replace d.io/d => e.io/e v1.0.0`,
  });
  check('a.go', {
    'a.io/a/p': ['fork/p'],
    'b.io/b/p': 'go:b.io/b',
    'c.io/c/p': 'go:c.io/c',
    'd.io/d/p': 'go:d.io/d',
  });
});

test('a workspace joins only the modules that it uses', async () => {
  const { check } = await repository('a/a.go b/b.go c/c.go f/go.mod f/f.go g/go.mod g/g.go', {
    'go.work': 'use (\n ./a\n ./b\n)\nreplace y.io/f => ./f',
    'a/go.mod': 'module x.io/a\nreplace y.io/f => ../g',
    'b/go.mod': 'module x.io/b\nrequire y.io/q/r v1.0.0\nreplace y.io/g => ../g',
    'c/go.mod': 'module x.io/c',
  });
  check('a/a.go', {
    'x.io/b': ['b'],
    'x.io/c': 'go:x.io/c',
    'y.io/f': ['f'],
    'y.io/g': ['g'],
    'y.io/q/r/s': 'go:y.io/q/r',
  });
  check('c/c.go', { 'x.io/a': 'go:x.io/a' });
});

test('vendored code is external, except to itself', async () => {
  const { check, read } = await repository(
    'a.go vendor/y.io/a/a.go vendor/y.io/a/go.mod vendor/y.io/b/b.go cmd/vendor/v.go',
    { 'go.mod': 'module m\nrequire y.io/b v1.0.0' },
  );
  check('a.go', {
    'y.io/b': 'go:y.io/b',
    'm/cmd/vendor': ['cmd/vendor'],
    'm/vendor/y.io/b': 'missing',
  });
  check('vendor/y.io/a/a.go', { 'y.io/b': ['vendor/y.io/b'], fmt: 'go:fmt' });
  expect(read).toEqual(['go.mod']);
});

test('with no go.mod', async () => {
  const { check } = await repository(
    'src/app/a.go src/x.io/lib/l.go src/fmt/f.go src/two/t.go src/app/src/two/t.go util/u.go',
  );
  check('src/app/a.go', {
    '../x.io/lib': ['src/x.io/lib'],
    './gone': 'missing',
    'x.io/lib': ['src/x.io/lib'],
    fmt: 'go:fmt',
    'github.com/o/r/util': 'go:github.com/o/r',
  });
  check('src/app/src/two/t.go', { two: 'missing' });
});

test('a bad manifest costs only itself', async () => {
  const { check, warnings } = await repository('a/a.go a/b/b.go', {
    'go.work': 'use (',
    'a/go.mod': 'module m',
  });
  check('a/a.go', { 'm/b': ['a/b'] });
  expect(warnings).toEqual(['go.work:1: a block is never closed']);
});
