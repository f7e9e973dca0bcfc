import { claimsInPlan } from './index.ts';

const mentionsIn = (plan) =>
  claimsInPlan(plan).mentions.map(({ name, line, changeKind }) => `${line} ${changeKind} ${name}`);

test.each([
  ['emphasis', `${'*a **a '.repeat(3500)}b${' a** a*'.repeat(3500)}`],
  ['brackets', `${'['.repeat(5000)}a${']'.repeat(5000)}`],
  ['quotes, up to the limit', `${'> '.repeat(98)}a`],
  ['lists, up to the limit', `${'- '.repeat(49)}a`],
])('reads on past deeply nested %s', (_, nested) => {
  expect(mentionsIn(`${nested}\n\n**Remove** *\`taxOf\`*.`)).toEqual(['3 remove taxOf']);
});

test.each(['> '.repeat(99), '- '.repeat(50)])('refuses to drop what lies deeper', (marks) => {
  expect(() => claimsInPlan(`# Plan\n\n${marks}Remove \`taxOf\`.`)).toThrow(
    'Line 3 of the plan has quotes or lists nested too deeply',
  );
});

test('a name has its own line, also after a code span or a link that wraps', () => {
  const plan = 'Run `npm\r\ntest` [here](file:///a_b\r\n"Title"). Fix taxOf\r\nand `charge`.';
  expect(mentionsIn(plan)).toEqual(['3 modify taxOf', '4 modify charge']);
});

test('a long lead labels its list by its last words', () => {
  const plan = `${'Words. '.repeat(500)}We need new rates:\n\n- \`vatOf\``;
  expect(mentionsIn(plan)).toEqual(['3 add vatOf']);
});
