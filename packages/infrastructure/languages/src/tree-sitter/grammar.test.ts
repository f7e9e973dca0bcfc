import { loadPythonGrammar } from '../python/grammar.ts';
import { Unreadable } from '../unreadable.ts';
import { answersFrom, treeSourceThrough } from './companion.ts';
import { openTreeSource } from './tree-source.ts';

test.each([
  ['steps', `x = [${'1,'.repeat(600_000)}]`],
  ['looks ahead', `x = 1\n${'# code that is commented out\n'.repeat(10_000)}`],
])('a text that takes too many %s is refused, and the next is read', async (_, text) => {
  const grammar = await loadPythonGrammar();
  expect(() => grammar.parse(text)).toThrow(Unreadable);
  const tree = grammar.parse('a = 1');
  expect([tree.text(tree.first(tree.root)), tree.errorAt]).toEqual(['a = 1', -1]);
});

test('a tree is the same through a companion', async () => {
  const direct = await openTreeSource('tree-sitter-python.wasm');
  const remote = treeSourceThrough(answersFrom(direct));
  const plain = ({ cells, ...rest }) => ({ ...rest, cells: [...cells] });
  expect(JSON.stringify(remote.vocabulary)).toBe(JSON.stringify(direct.vocabulary));
  expect(plain(remote.parse('é = f("\ud800", $)'))).toEqual(
    plain(direct.parse('é = f("\ud800", $)')),
  );
});
