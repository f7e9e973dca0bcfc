import fc from 'fast-check';
import { runsOf } from '../../../test/support/fuzz/mutator.ts';
import { folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { readGraph } from './graph.ts';
import { changeIn, fileIn, LANGUAGES } from './random-code.ts';

const same = ({ nodes, edges, occurrences, looseEnds, health: { version: _, ...health } }) => ({
  nodes,
  edges,
  occurrences,
  looseEnds,
  health,
});

describe('after any changes, the graph is what a clean build gives', () => {
  function apply(repo, { write, edit, at, line, remove, rename, to, branch }) {
    if (write) repo.write({ [write[0]]: write[1] });
    if (edit && repo.has(edit))
      repo.write({
        [edit]: repo
          .read(edit)
          .split('\n')
          .toSpliced(at, at % 2, line)
          .join('\n'),
      });
    if (remove && repo.has(remove)) repo.remove(remove);
    if (rename && rename !== to && repo.has(rename)) {
      repo.write({ [to]: repo.read(rename) });
      repo.remove(rename);
    }
    if (branch) switchTo(repo, branch);
  }

  function switchTo(repo, branch) {
    repo.git('add', '--all');
    repo.git('commit', '--allow-empty', '--message', 'Change');
    repo.git('switch', ...(repo.git('branch', '--list', branch) ? [] : ['--create']), branch);
  }

  const copyOf = (repo) =>
    folderWith(
      Object.fromEntries(
        repo
          .filesIn('.')
          .filter((each) => !/^\.(git|codegenie)\//.test(each))
          .map((each) => [each, repo.read(each)]),
      ),
    );

  const holdsFor = (languages, fileCount, numRuns) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.oneof(...languages.map(fileIn)), {
          minLength: fileCount,
          maxLength: fileCount,
        }),
        fc.array(fc.oneof(...languages.map(changeIn)), { minLength: 15, maxLength: 15 }),
        async (files, changes) => {
          const repo = repositoryWith(Object.fromEntries(files));
          await readGraph(repo);
          for (const each of changes) {
            apply(repo, each);
            expect(same(await readGraph(repo))).toEqual(same(await readGraph(copyOf(repo))));
          }
        },
      ),
      { ...runsOf(numRuns, 2), endOnFailure: true },
    );

  test.each(Object.keys(LANGUAGES))(
    'edits, renames, deletions, configuration and branches: %s',
    (name) => holdsFor([LANGUAGES[name]], 16, 3),
  );

  test('all five languages in one repository', () => holdsFor(Object.values(LANGUAGES), 60, 1));
});

describe('an edit links only the files that can tell the difference', () => {
  const LIB =
    'export class Cart { total() { return 1; } }\nexport function make() { return new Cart(); }\nexport function other() {}';
  async function linkedAfter(text) {
    const repo = folderWith({
      'lib.ts': LIB,
      'index.ts': "export * from './lib';",
      'maker.ts': "import { make } from './index'; make().total();",
      'bystander.ts': "import { other } from './index'; other();",
    });
    await readGraph(repo);
    repo.write({ 'lib.ts': text });
    const { work, edges } = await readGraph(repo);
    return [
      work.linked,
      edges.filter(({ kind, from }) => kind === 'calls' && from === 'maker.ts').length,
    ];
  }

  test.each([
    ['a doc comment', `/** Moves every line. */\n${LIB}`, [1, 2]],
    ['a statement', LIB.replace('return new', 'log(); return new'), [1, 2]],
    ['a new export', `${LIB}\nexport function more() {}`, [1, 2]],
    ['another result', LIB.replace('new Cart()', '[]'), [2, 1]],
    ['a renamed method', LIB.replace('total', 'sum'), [2, 1]],
  ])('%s', async (_, text, expected) => expect(await linkedAfter(text)).toEqual(expected));
});

describe('linking one file again gives what linking all does', () => {
  const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
  const START = 'export class A { m() { return new A(); } end() {} }\nconst c0 = new A();\n';

  test.each([
    ['a long chain', lines(2000, (at) => `export const c${at + 1} = c${at};`), 'c2000'],
    [
      'a chain of chains',
      lines(100, (at) => `export const c${at + 1} = c${at}${'.m()'.repeat(20)};`),
      'c100',
    ],
    [
      'a chain above a cycle',
      `${lines(150, (at) => `function f${at}() { return f${(at + 1) % 150}(); }`)}\nconst d0 = f0() || c0;\n${lines(120, (at) => `export const d${at + 1} = d${at};`)}\nd120.end();`,
      'd120',
    ],
  ])('%s', async (_, code, last) => {
    const repo = folderWith({
      'a.ts': START + code,
      'b.ts': `import { ${last} } from './a'; ${last}.end();`,
    });
    const whole = await readGraph(repo);
    repo.write({ 'b.ts': `${repo.read('b.ts')} ` });
    expect(same(await readGraph(repo))).toEqual(same(whole));
    expect(whole.edges).toContainEqual(
      expect.objectContaining({ from: 'b.ts', to: 'a.ts::A.end' }),
    );
  });

  test('a member that is added to what a module spreads', async () => {
    const spreading = (name) =>
      `const api = {}; api.${name} = function () {}; module.exports = { ...api };`;
    const repo = folderWith({ 'a.js': spreading('a'), 'b.js': "require('./a').b();" });
    await readGraph(repo);
    repo.write({ 'a.js': spreading('b') });
    expect((await readGraph(repo)).edges).toContainEqual(
      expect.objectContaining({ from: 'b.js', to: 'a.js::api.b' }),
    );
  });
});
