import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../source.ts';
import { parseJson } from './json.ts';
import { parseToml } from './toml.ts';
import { parseYaml } from './yaml.ts';

async function read(text, parse) {
  const source = openSource(memorySnapshot({ file: text }));
  return (await source.read('file', parse)) ?? source.warnings();
}

const laughs = Array.from(
  { length: 12 },
  (_, level) => `l${level}: &l${level} [${Array(9).fill(level ? `*l${level - 1}` : 'x')}]`,
).join('\n');

test.each([
  ['JSON with a BOM, comments and CRLF', parseJson, '\uFEFF{\r\n// c\r\n"a": [1,],}', { a: [1] }],
  ['TOML with CRLF', parseToml, '[a]\r\nb = "c"\r\n', { a: { b: 'c' } }],
  ['TOML with old Mac line endings', parseToml, '[a]\rb = "c"\r', { a: { b: 'c' } }],
  [
    'YAML indented as libyaml allows',
    parseYaml,
    'a:\n  b: [\n  "x\n  y", z\n  ]\n  c: d',
    { a: { b: ['x y', 'z'], c: 'd' } },
  ],
  ['a YAML version', parseYaml, 'python: 3.10\nempty:', { python: '3.10', empty: null }],
  ['YAML anchors', parseYaml, 'a: &a {x: y}\nb: {<<: *a}', { a: { x: 'y' }, b: { x: 'y' } }],
  [
    'YAML tags',
    parseYaml,
    'a: !ref [b]\nc: !reset {d: !x e}\nf: !!int 1',
    { a: ['b'], c: { d: 'e' }, f: '1' },
  ],
])('reads %s', async (_, parse, text, expected) => {
  expect(await read(text, parse)).toEqual(expected);
});

const tooDeep = 'nested deeper than the limit of 100 levels';

test.each([
  [parseJson, '{\n"a": 1\n"b": 2}', 'file:3: invalid JSON: comma expected'],
  [parseJson, '', 'file:1: invalid JSON: value expected'],
  [parseJson, '['.repeat(101) + ']'.repeat(101), `file: ${tooDeep}`],
  [parseJson, '['.repeat(100_000), `file: ${tooDeep}`],
  [parseToml, 'a = 1\nb = hunter2', 'file:2: invalid TOML: invalid value'],
  [parseYaml, 'a: b\n c: d', 'file:2: invalid YAML: bad indentation of a mapping entry'],
  [parseYaml, '['.repeat(5000), `file:1: ${tooDeep}`],
  [parseYaml, '&a [*a]', `file: ${tooDeep}`],
  [parseYaml, 'password: *hunter2', 'file:1: invalid YAML: unidentified alias'],
  [
    parseYaml,
    `a: &a ${'x'.repeat(1e5)}\nb: [${Array(400).fill('*a')}]`,
    'file: more than the limit of 2,000,000 values',
  ],
  [parseYaml, 'a:\n  b: [x,\n  c: d\n', 'file:3: invalid YAML: deficient indentation'],
  [parseYaml, laughs, 'file: more than the limit of 2,000,000 values'],
  [parseYaml, 'a: 1\n<<<<<<< HEAD\n=======\n>>>>>>> b\n', 'file:2: unresolved merge conflict'],
])('names the line and cause of bad input %#', async (parse, text, warning) => {
  expect(await read(text, parse)).toEqual([warning]);
});
