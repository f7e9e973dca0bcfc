import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

/** Each would mean something in Markdown, or to GitHub. */
const ODD = [
  '@octocat #12 GH-3 a#4 :tada: deadbeef',
  '`one ``two ``` [a](b) ![c](d) <img src=x> &amp; <!--',
  '**b** _i_ ~~s~~ $x$ [^1] a|b \\ www.example.test me@example.test',
  'line\n\n# head\n```\n> q\r- x\u202E',
  '1. <details> `` (`a`) "`',
];

const OWN_TAGS = /^(?:h2|h3|p|ul|li|strong|blockquote|details|summary|sub|br|input|pre|code)$/;

function expectOnlyText(markdown) {
  const html = micromark(markdown, {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
  const tags = [...html.matchAll(/<(?!\/)([^\s>]*)/g)].map(([, tag]) => tag);
  expect(tags.filter((tag) => !OWN_TAGS.test(tag))).toEqual([]);
  expect(html.split('<details>').length).toBe(html.split('</details>').length);
  const outsideCode = html.replace(/<code.*?<\/code>/gs, '').replace(/<.*?>|&quot;/g, '');
  expect(outsideCode).not.toMatch(/[@#`$*_~[\\|&]|GH-|tada|deadbeef|example/);
  expect(markdown).not.toMatch(/[^\P{Cc}\n]|\u202E/u);
  for (const [, picture] of markdown.matchAll(/^```mermaid\n(.*?)\n```$/gms)) {
    for (const line of picture.split('\n').slice(1)) {
      expect(line.replace(/#\d+;|<br>/g, '')).toMatch(
        /^ {2}(?:n\d+\["[\w .,/…-]*"\]|n\d+ -\.?-> n\d+|style n\d+ stroke-width:3px)$/,
      );
    }
  }
}

test.each(ODD)('%j stays text as a path, a test, a route and a subject', async (odd) => {
  const text = JSON.stringify(odd);
  const user = (name) => `import { f } from './lib.ts';\nexport function ${name}() { f(); }\n`;
  const folder = repositoryWith({
    'package.json': { name: odd, exports: './lib.ts', scripts: { test: 'vitest run' } },
    'lib.ts': 'export function f() {}\n',
    [`${odd}.ts`]: user('one'),
    'two.ts': `${user('two')}import express from 'express';\nexpress().get(${JSON.stringify(`/${odd}`)}, two);\n`,
    [`${odd}.test.ts`]: `import { test } from 'vitest';\nimport { f } from './lib.ts';\ntest(${text}, () => f());\n`,
    [`${odd}.bin`]: 'a',
  });
  folder.write({
    'lib.ts': `import ${JSON.stringify(`./gone ${odd}`)};\nexport function f(a = ${text}) {}\n`,
    [`${odd}.bin`]: 'b',
  });
  folder.git('commit', '--all', '--message', odd);
  const repo = await open(folder);
  const input = { commit: 'HEAD' };
  await repo.impact(input);
  const narrative = await repo.prNarrative(input);
  expect(narrative.markdown).toContain('```mermaid');
  for (const { markdown } of [
    narrative,
    await repo.prChecklist(input),
    await repo.explainDiff(input),
    await repo.explainImpact(),
    await repo.prNarrative({ targets: [`${odd}.ts`] }),
  ]) {
    expectOnlyText(markdown);
  }
});
