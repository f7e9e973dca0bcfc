import { Unreadable } from '../../unreadable.ts';
import { MAX_DEPTH, parseScript } from './index.ts';
import { parseAsJson, parseRaw, rawBuffer } from './transfer.ts';

test.each([
  ['js', 'export const a = <b c="d">it\'s</b>;'],
  ['js', 'if (done) return; module.exports = new.target;'],
  ['js', 'with (a) { var await = 010, yield; }'],
  ['js', 'await ready; for await (const a of b);'],
  ['js', '#!/usr/bin/env node\n@sealed export class A { @log accessor b; }'],
  ['js', '// @flow\nimport type { A } from "a"; function f(a: A): void {}'],
  ['ts', '\uFEFFconst a = <A>b;'],
  ['dts', 'export const a: number;'],
  ['ts', ''],
])('ordinary %s has no error: %s', (lang, text) => {
  expect(parseScript(text, lang).errorAt).toBe(-1);
});

test('JavaScript has the shape of TypeScript, without parentheses, at UTF-16 offsets', () => {
  const { program, comments } = parseScript('/*🛒*/(a)', 'js');
  const identifier = { type: 'Identifier', start: 7, end: 8, typeAnnotation: null };
  expect(program.body[0].expression).toMatchObject(identifier);
  expect(comments).toEqual([{ type: 'Block', value: '🛒', start: 0, end: 6 }]);
});

test.each([
  ['jsx', '#!/bin/x\n// é\nlet a = [1n, /b/u, 1e999, "\\ud800", `c${d}`, <e f="&lt;">🛒</e>];'],
  ['ts', '\uFEFF@a export class B<T> { constructor(private c?: T[]) {} }\r\nenum D { E }'],
  ['ts', 'const é; f('],
])('raw transfer and JSON agree on %s', (lang, text) => {
  const options = { lang, astType: 'ts', preserveParens: false };
  const show = (_, value) => (typeof value === 'bigint' || value === Infinity ? `${value}` : value);
  const plain = ({ program, comments, errors }) =>
    JSON.parse(
      JSON.stringify([program, comments, errors.map(({ labels }) => labels[0].start)], show),
    );
  expect(plain(parseRaw(text, options, rawBuffer()))).toEqual(plain(parseAsJson(text, options)));
});

const nest = (open, middle, close = '', before = '') => [
  open + middle + close,
  (levels) => before + open.repeat(levels) + middle + close.repeat(levels),
];

describe.each([
  nest('[', 'a', ']'),
  nest('(")",', 'a', ')'),
  nest('[/]/,', 'a', ']'),
  nest('{/*}*/', '', '}'),
  nest('`${', 'a', '}`'),
  nest("<a>it's http://", '', '</a>'),
  nest('<a b={', '1', '}/>'),
  nest('!', 'a'),
  nest('new ', 'a'),
  nest('async a=>', '1'),
  nest('a?b:', 'c'),
  nest('if(a)b;else ', 'c'),
  nest('if(a){}\nelse ', 'c'),
  nest('while(a)\n', 'b'),
  nest('a+\n', 'a'),
  nest('a.', 'a'),
  nest('', 'a', '()'),
  nest('B<C,', 'D', '>', 'type A='),
  nest('keyof ', 'B', '', 'type A='),
  nest('class A{m(){', '', '}}'),
])('nesting of %s', (_, nested) => {
  test('is read within the limit', () => {
    expect(parseScript(nested(190), 'tsx').errorAt).toBe(-1);
  });
  test.each([MAX_DEPTH + 1, 5000, 100_000])('is refused at %i levels', (levels) => {
    expect(() => parseScript(nested(levels), 'tsx')).toThrow(Unreadable);
  });
});

test.each([
  'a.b(c < d)\n',
  'if (a) { b = c / 2 } else d = /[(/]/\n',
  'x = <a b="\\">(it\'s {c}<br /></a>\n',
  'f = <T,>(a: B<T>) => `(${a}`\n',
  'interface A { <T>(a: T): B<T> }\n',
  '"((("; // (((\n',
])('length is not depth: %s', (statement) => {
  expect(parseScript(statement.repeat(10_000), 'tsx').errorAt).toBe(-1);
});
