import { parseScript } from './index.ts';

/** The names that a text still declares or calls, each found at its own offset. */
function namesIn(text, lang = 'ts') {
  const { program, errorAt } = parseScript(text, lang);
  expect(errorAt).toBeGreaterThanOrEqual(0);
  const names = [];
  JSON.stringify(program, (_, node) => {
    const name = node?.id ?? node?.key ?? node?.callee;
    if (name) names.push(text.slice(name.start, name.end));
    return node;
  });
  return names.join(' ');
}

const classWith = (lines) => `// é🛒
export class Cart {
  add() {
    before();
    ${lines}
    after();
  }

  total() {
    sum();
  }
}
export function pay() {}
`;

test.each([
  'const x = ;',
  'this.lines.push(a,',
  'log("unfinished',
  'log(`unfinished',
  'if (ready) {',
  'const options = {',
  '}',
  'if (a b) {\n      lost();\n    }',
])('a half-typed line costs only itself: %s', (line) => {
  const all = 'Cart add before after total sum pay';
  expect(namesIn(classWith(line))).toBe(all);
  expect(namesIn(classWith(line).replaceAll('\n', '\r\n'))).toBe(all);
});

test('an open template is found though later ones turn inside out', () => {
  const text = classWith('log(`unfinished').replace('sum()', 'sum(`a b`)');
  expect(namesIn(text)).toBe('Cart add before after total sum pay');
});

test('a broken signature costs its member', () => {
  expect(namesIn(classWith('').replace('add()', 'add(a b)'))).toBe('Cart total sum pay');
});

test('several errors are each passed', () => {
  const text = classWith('const x = ;').replace('sum();', 'sum();\n    let = = 1;');
  expect(namesIn(text)).toBe('Cart add before after total sum pay');
});

test('a text that is cut short has its brackets closed', () => {
  expect(namesIn('class A {\n  b() {\n    c(d(),')).toBe('A b c d');
  expect(namesIn('class A {\n  b() {\n    c();\n    const x =')).toBe('A b c');
});

test('a merge conflict keeps our side', () => {
  const conflict =
    '\n<<<<<<< HEAD\n    ours();\n||||||| base\n    old();\n=======\n    theirs();\n>>>>>>> b';
  expect(namesIn(classWith(conflict))).toBe('Cart add before ours after total sum pay');
});

test('Flow that is not TypeScript costs only its statement', () => {
  expect(namesIn('// @flow\nopaque type A = {| b: 1 |};\nfunction f(a: A) {}', 'js')).toBe('f');
});

test('endless errors leave what comes before them', () => {
  expect(namesIn(`first();\n${'a b c\n'.repeat(5000)}`)).toBe('first');
});

test('the first error is the one reported', () => {
  expect(parseScript('a();\nb(;\nc(;', 'ts').errorAt).toBe(7);
});
