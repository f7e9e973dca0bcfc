import { Parser } from 'web-tree-sitter';
import { loadPythonGrammar } from '../python/grammar.ts';
import { loadLanguage } from './runtime.ts';

const grammar = await loadPythonGrammar();
const { language } = await loadLanguage('tree-sitter-python.wasm');
const reference = new Parser().setLanguage(language);

const FIELDS = language.fields.filter(Boolean);
const label = (type, start, end) => `${type} ${start}-${end}`;

function throughUs(tree, node) {
  const place = (one) => label(tree.type(one), tree.start(one), tree.end(one));
  const fields = FIELDS.filter((name) => tree.field(node, name));
  return {
    node: place(node),
    field: tree.fieldOf(node),
    fields: fields.map((name) => `${name}: ${place(tree.field(node, name))}`),
    children: tree.children(node).map((child) => throughUs(tree, child)),
  };
}

function throughCursor(cursor) {
  const place = () => label(cursor.nodeType, cursor.startIndex, cursor.endIndex);
  const [children, fields] = [[], new Map()];
  if (cursor.gotoFirstChild()) {
    do {
      const { isExtra, isError, isNamed } = cursor.currentNode;
      if (!fields.has(cursor.currentFieldName)) fields.set(cursor.currentFieldName, place());
      if (isNamed && (isError || !isExtra)) children.push(throughCursor(cursor));
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return {
    node: place(),
    field: cursor.currentFieldName ?? '',
    fields: FIELDS.filter((name) => fields.has(name)).map((name) => `${name}: ${fields.get(name)}`),
    children,
  };
}

function firstErrorIn(node) {
  if (node.isError || node.isMissing) return node.startIndex;
  const child = node.children.find(({ hasError, isError }) => hasError || isError);
  return child ? firstErrorIn(child) : undefined;
}

function expectSameAsCursor(text) {
  const ours = grammar.parse(text);
  const theirs = reference.parse(text);
  expect(throughUs(ours, ours.root)).toEqual(throughCursor(theirs.walk()));
  expect(ours.errorAt >= 0).toBe(theirs.rootNode.hasError);
  // The cursor does not show a missing token that is hidden, such as the end of a line.
  if (!/MISSING _/.test(theirs.rootNode.toString())) {
    expect(ours.errorAt).toBe(firstErrorIn(theirs.rootNode) ?? -1);
  }
  theirs.delete();
}

const MODULE = `
from . import a as b, c  # two names
@route("/é", *rest, **options)
class Cart[T](Base, metaclass=Meta):
    """Holds 🛒 lines."""
    async def total(self, /, rate: float = 1.0, *, tax=None) -> "Money":
        # a comment between statements
        async with lock() as held, other:
            return -sum(x.price * 2 for x in self.lines if x not in gone) \\
                + await fee(f"{rate!r:>{width}} 円\\n")
match command:
    case [first, *others] | {"key": Point(x=0)} if first is not None: pass
try: 名前 = lambda x, y=2: x[1:2, ...] if y else (z := 3)
except* (A, B) as error: raise C from error
type Pair = tuple[int, ...]
`;

test.each([
  ['nothing', ''],
  ['only a comment', '# hello'],
  ['most of the syntax', MODULE],
  ['a BOM and CRLF', `\uFEFF${MODULE.replaceAll('\n', '\r\n')}`],
  ['long tokens and gaps', `${'n'.repeat(300)} =${' '.repeat(300)}"${'é🛒'.repeat(6000)}"\n\nx`],
  ['pairs of surrogates across chunks', `${'𠮷'.repeat(600)} =  ${'a𠮷'.repeat(600)}`],
  ['many statements', 'a.b(c)\n'.repeat(1500)],
  ['a long error', `${'a ? '.repeat(1500)}\nb()`],
  ['a missing token', 'def f(:\n  pass\n'],
  ['stray characters', 'x = 1 $ \0 \ud800 2\nclass :\n'],
])('the copy is what the cursor gives, for %s', (_, text) => expectSameAsCursor(text));

test('the copy is what the cursor gives, wherever a module is damaged', () => {
  for (let at = 0; at < MODULE.length; at += 7) {
    expectSameAsCursor(MODULE.slice(0, at) + MODULE.slice(at + 5));
  }
});

test('a tree is read by field or in order', () => {
  const tree = grammar.parse('é + f(1)  # sum');
  const sum = tree.first(tree.first(tree.root));
  expect(tree.text(tree.field(sum, 'operator'))).toBe('+');
  expect(tree.children(sum).map((node) => tree.text(node))).toEqual(['é', 'f(1)']);
  expect(tree).toMatchObject({ errorAt: -1, depth: 6 });
});

test('every accessor is harmless on no node', () => {
  const tree = grammar.parse('a = 1');
  expect([tree.type(0), tree.text(0), tree.fieldOf(0)]).toEqual(['', '', '']);
  expect([tree.first(0), tree.next(0), tree.field(0, 'left'), tree.end(0)]).toEqual([0, 0, 0, 0]);
});

test('depth needs no stack, and is refused past the limit', () => {
  const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
  expect(grammar.parse(nested(900)).depth).toBe(902);
  expect(() => grammar.parse(nested(100_000))).toThrow('nested more than 1000 levels deep');
});
