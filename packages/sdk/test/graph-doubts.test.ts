import { folderWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

const places = (list) => list.map(({ path, line }) => `${path}:${line}`);
const inspect = async (files, target) => (await open(folderWith(files))).graphInspect({ target });
const refs = async (files, symbol) => (await open(folderWith(files))).graphRefs({ symbol });

describe('no confident "0 callers"', () => {
  test.each([
    [
      'a constant that is taken from something unknown',
      { 'a.ts': "import { use } from './lib';\nconst { save } = use();\nsave();" },
    ],
    [
      'a renamed import that leads nowhere',
      { 'a.ts': "\nimport { save as keep } from '@/lib';\nkeep();" },
    ],
  ])('a call through %s is unresolved', async (_, files) => {
    const lib = 'export const use = define(() => { function save() {} return { save }; });';
    expect(places((await inspect({ 'lib.ts': lib, ...files }, 'use.save')).unresolved)).toEqual([
      'a.ts:3',
    ]);
  });

  test.each([
    ['f', 'a.js', 'function f() {}\nf.apply(null);'],
    ['P.__call__', 'a.py', 'class P:\n  def __call__(self): ...\ndef u(p: P): p()'],
    ['P.__exit__', 'a.py', 'class P:\n  def __exit__(self): ...\nwith P(): ...'],
  ])('%s has its caller', async (target, path, text) => {
    const { callers, references } = await inspect({ [path]: text }, target);
    expect([places(callers), references]).toEqual([[`${path}:${text.split('\n').length}`], []]);
  });

  test('what has not been seen is counted', async () => {
    const files = { 'a.ts': "import './gone'; function f() {}", 'b.ts': 'function (' };
    expect((await inspect(files, 'f')).blindSpots).toEqual({
      skippedFiles: 1,
      standsInOutside: false,
      unresolvedImports: 1,
    });
  });
});

describe('refs leaves out nothing that a rename needs', () => {
  test('both names of a re-export in Python', async () => {
    const found = await refs(
      { 'p/a.py': 'def f(): ...', 'p/__init__.py': 'from .a import f as f' },
      'f',
    );
    expect(found.refs.map(({ path, column }) => `${path}:${column}`)).toEqual([
      'p/a.py:5',
      'p/__init__.py:16',
      'p/__init__.py:21',
    ]);
  });

  test('the key of an object, whether or not its type is known', async () => {
    const text =
      'interface P { size: number }\nlet p: P; p = { size: 1 };\nconst q = { size: 4 };\nconst size = 2;';
    const found = await refs({ 'a.ts': text }, 'P.size');
    expect([places(found.refs), places(found.unresolved)]).toEqual([
      ['a.ts:1', 'a.ts:2'],
      ['a.ts:3'],
    ]);
  });
});

test('a secret with no quotes is not shown from a file of settings', async () => {
  const files = {
    'compose.yml': 'env:\n  POSTGRES_PASSWORD: Zx81kLmnQ9\n',
    'a.ini': 'password = Zx81kLmnQ9\n',
  };
  for (const path of Object.keys(files))
    expect((await inspect(files, path)).source.text).not.toContain('Zx81');
});

test('to rename a Go file touches no import of its package', async () => {
  const repo = await open(
    folderWith({
      'go.mod': 'module m\n',
      'web/mux.go': 'package web\nfunc New() {}\n',
      'main.go': 'package main\nimport "m/web"\nfunc main() { web.New() }\n',
    }),
  );
  expect((await repo.graphRefs({ symbol: 'web/mux.go' })).refs).toEqual([]);
});
