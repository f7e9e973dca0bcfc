import { pageFor } from '../page.ts';
import { renderQuery } from './query.ts';

const page = pageFor({ stdout: { write() {} }, env: {} });
const show = (columns, rows, totalRows = rows.length) =>
  renderQuery({ columns, rows, truncated: totalRows > rows.length, totalRows }, page);

test('rows are a table, in which text stays text', () => {
  const rows = [
    ['a\u001B[2Jb\nc', 1200, [null, { x: true }]],
    ['d', 5, null],
  ];
  expect(show(['name', 'n', 'more'], rows, 1500)).toEqual([
    'name         n  more',
    'a\uFFFD[2Jb c  1200  [null, {x: true}]',
    'd            5  null',
    '',
    '2 of 1,500 rows. --limit gives more.',
  ]);
  expect(show(['name'], [])).toEqual(['No rows']);
  expect(show(['name'], [['x'.repeat(999)]]).at(-1)).toContain('--long');
});

test('nodes, relationships and paths are drawn', () => {
  const node = (id) => ({ id, kind: 'file', name: id, isTest: false });
  const edge = (from, to) => ({ kind: 'imports', from, to, evidence: 'import' });
  const path = { nodes: ['a', 'b', 'c'].map(node), edges: [edge('a', 'b'), edge('c', 'b')] };
  const values = [node('a'), edge('a', 'b'), path, { ...path, nodes: [node('b')] }];
  const lines = show(
    ['value'],
    values.map((value) => [value]),
  );
  expect(lines.slice(1, -2)).toEqual([
    '(a)',
    '(a)-[imports]->(b)',
    '(a)-[imports]->(b)<-[imports]-(c)',
    '(a)-[imports]->(b)<-[imports]-(c)',
  ]);
});
