import { memorySnapshot } from '@codegenie/contracts';
import { runProbe } from '../run-probe.ts';
import { documentation } from './index.ts';

async function facts(files) {
  return documentation.schema.parse((await runProbe(documentation, files)).schemaSlice);
}

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const summary = 'Kiln fires clay pots.';

test.each([
  [
    'badges',
    '# Kiln [![ci](a.svg)](b)\n\n[![a][b]][c]\n\n**_Kiln_** fires [clay](x) `pots`. More.',
    'Kiln',
  ],
  [
    'HTML',
    '<!-- a b c -->\n<h1>\n<img src="a">Kiln</h1>\n<p><a href="a">Read the docs</a></p><p>Kiln&nbsp;fires clay pots&#46;</p>',
    'Kiln',
  ],
  [
    'a notice and code',
    'Kiln\r\n====\r\n> [!NOTE]\r\n> We have moved house.\r\n\r\n```\r\n# a b c\r\n```\r\n> Kiln fires\r\n> clay pots.',
    'Kiln',
  ],
  [
    'reStructuredText',
    '====\nKiln\n====\n\n.. image:: a b c\n\nKiln fires `clay <x>`_ ``pots``.',
    'Kiln',
  ],
  ['AsciiDoc', '= Kiln\n:toc:\n\nKiln fires https://example.test[clay] pots.', 'Kiln'],
  ['a sponsor above the title', `### Sponsor us\n# Kiln\n## About\n${summary}`, 'Kiln'],
  [
    'a logo for a title',
    `![Kiln](a.png)\n\n${summary}\n\n## Design\nIt has three parts.`,
    undefined,
  ],
])('finds the title and first sentence past %s', async (_, text, title) => {
  expect((await facts({ README: text })).readme).toEqual({ source: 'README', title, summary });
});

test('takes no summary from a later section', async () => {
  const { readme } = await facts({
    'docs/readme.md': '# Kiln\n## Install\nRun this command first.',
  });
  expect(readme).toEqual({ source: 'docs/readme.md', title: 'Kiln' });
});

test('finds one guide of each kind, and every licence', async () => {
  const { guides } = await facts(
    empty(
      '.github/CONTRIBUTING.md',
      'docs/contributing.md',
      'History.md',
      'LICENSE-APACHE',
      'LICENSE-MIT',
      'LICENSE-header.js',
      'CODE_OF_CONDUCT.md',
    ),
  );
  expect(guides.map(({ kind, source }) => `${kind} ${source}`)).toEqual([
    'contributing .github/CONTRIBUTING.md',
    'changelog History.md',
    'license LICENSE-APACHE',
    'license LICENSE-MIT',
    'code-of-conduct CODE_OF_CONDUCT.md',
  ]);
});

test('counts the pages of docs folders and names their generators', async () => {
  const { folders } = await facts(
    empty(
      'mkdocs.yml',
      'docs/a.md',
      'docs/tests/unit/b.md',
      'lib/doc/source/conf.py',
      'lib/doc/a.rst',
      'site/.vitepress/config.ts',
      'site/a.md',
      'src/conf.py',
      'src/a.md',
      'vendor/x/docs/a.md',
    ),
  );
  expect(folders).toEqual([
    { path: 'docs', pages: 2, generator: 'mkdocs', config: 'mkdocs.yml' },
    { path: 'lib/doc', pages: 1, generator: 'sphinx', config: 'lib/doc/source/conf.py' },
    { path: 'site', pages: 1, generator: 'vitepress', config: 'site/.vitepress/config.ts' },
  ]);
});

test('reads decision records in each style', async () => {
  const { decisions } = await facts({
    'adr/1-a.md': '# 1. Use SQL\n\n## Status\n\nSuperseded by [2](2-b.md)\n\n## Context',
    'adr/2-b.md': '# Use files\n\n* Date: today\n* **Status:** accepted',
    'adr/3-c.md': '---\ntitle: Use queues\nstatus: proposed\n---\n# Other',
    'adr/4-d.md': '# Use nothing',
    'adr/0000-template.md': '# Title\n\nStatus: any',
    'adr/notes.md': '# Notes',
  });
  expect(decisions).toEqual([
    { title: '1. Use SQL', status: 'Superseded by 2', source: 'adr/1-a.md' },
    { title: 'Use files', status: 'accepted', source: 'adr/2-b.md' },
    { title: 'Use queues', status: 'proposed', source: 'adr/3-c.md' },
    { title: 'Use nothing', source: 'adr/4-d.md' },
  ]);
});

test('finds agent files, nested ones too, and tells links', async () => {
  const snapshot = memorySnapshot(
    empty(
      'AGENTS.md',
      'CLAUDE.md',
      '.claude/skills/ship/SKILL.md',
      '.cursor/rules/style.mdc',
      'tests/api/AGENTS.md',
      'fixtures/a/AGENTS.md',
    ),
  );
  const info = (path) => ({ size: 0, linkTarget: path === 'CLAUDE.md' ? 'AGENTS.md' : undefined });
  const { schemaSlice } = await documentation.run({ ...snapshot, info }, {});
  expect(schemaSlice.agentFiles).toEqual([
    { kind: 'agents-md', source: 'AGENTS.md' },
    { kind: 'claude', source: 'CLAUDE.md', linksTo: 'AGENTS.md' },
    { kind: 'cursor', source: '.cursor/rules/style.mdc' },
    { kind: 'agents-md', source: 'tests/api/AGENTS.md' },
    { kind: 'skill', source: '.claude/skills/ship/SKILL.md' },
  ]);
});
