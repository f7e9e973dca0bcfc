import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RUN_SETTINGS } from '../apps/agent/src/settings/schema.ts';
import { runCli } from '../apps/cli/src/cli.ts';
import { settingsSchema as triggersSchema } from '../packages/application/coding-agents/src/hooks/triggers.ts';
import { settingsShapeOf } from '../packages/application/fleet/src/config/settings.ts';
import * as checks from '../packages/application/fleet/src/invariants/registry.ts';
import { configSchema, parseConfigFile } from '../packages/infrastructure/config/src/index.ts';
import { catalog } from '../packages/sdk/src/catalog.ts';
import { inCheckout, run } from './support/programs.ts';
import { folderWith } from './support/repository.ts';

const read = (path) => readFileSync(inCheckout(path), 'utf8');
const MANUAL = readdirSync(inCheckout('docs')).filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', ...MANUAL.map((name) => `docs/${name}`)];
const COMMANDS = [...catalog.map(({ command }) => command), 'dashboard', 'help', 'mcp', 'run'];
const BLOCK = /^(`{3,})(\w*)\n(.*?)^\1$/gms;

const proseOf = (page) => read(page).replace(BLOCK, '');
const blocksOf = (page) =>
  [...read(page).matchAll(BLOCK)].map(([, , language, text]) => ({ language, text }));

/** What follows `codegenie` in examples and code spans, and the spans that start with a command. */
function commandLinesOf(page) {
  const firstWords = new Set(COMMANDS.map((command) => command.split(' ')[0]));
  const typed = blocksOf(page)
    .flatMap(({ text }) => text.replaceAll('\\\n', '').split('\n'))
    .flatMap((line) => [...line.matchAll(/(?:^|\$ |[|;:)…] )codegenie ([a-z][^|;#]*)/g)])
    .map(([, line]) => line);
  const spans = [...proseOf(page).matchAll(/`([^`]+)`/g)]
    .map(([, span]) => span)
    .filter((span) => /^codegenie [a-z]/.test(span) || firstWords.has(span.split(' ')[0]))
    .map((span) => span.replace(/^codegenie /, ''));
  return [...typed, ...spans];
}

async function helpOf(...words) {
  let text = '';
  const stdout = { write: (part) => (text += part) };
  await runCli([...words, '--help'], { stdout, stderr: stdout, env: {} });
  return text;
}

async function faultsOf(line) {
  const command = COMMANDS.toSorted().findLast((each) => `${line} `.startsWith(`${each} `));
  if (!command) return COMMANDS.some((each) => each.startsWith(`${line} `)) ? [] : [line];
  const flags = line.replace(/"[^"]*"|'[^']*'/g, '').match(/--[a-z-]+/g) ?? [];
  const known = flags.length > 0 && (await helpOf(...command.split(' '))).match(/--[a-z-]+/g);
  return flags.filter((flag) => !known.includes(flag)).map((flag) => `${command} ${flag}`);
}

test('a wrong command or flag is found', async () => {
  const lines = ['graph insect total', 'impact list --base main', 'graph', 'deps why a --json'];
  expect((await Promise.all(lines.map(faultsOf))).flat()).toEqual([
    'graph insect total',
    'impact list --base',
  ]);
  expect(commandLinesOf('docs/gather.md')).toContain('gather --json   ');
});

/** By the file that an example names in its first line. */
const VALIDATORS = {
  '.codegenie/config.yaml': (values) => configSchema.parse(values),
  '.codegenie/agent-triggers.yaml': (values) => triggersSchema.parse(values.agentTriggers),
  '~/.codegenie/run.yaml': (values) => RUN_SETTINGS.schema.parse(values),
  '~/.config/codegenie/fleet.yaml': (values) => settingsShapeOf(checks).schema.parse(values),
  '.codegenie/context/repo-context.yaml': (values) => expect(values.schema_version).toBe(1),
  '.github/workflows/pull-request.yml': (values) => expect(values).toHaveProperty('jobs'),
};

test.each(
  PAGES.flatMap((page) =>
    blocksOf(page)
      .filter(({ language }) => language === 'yaml')
      .map(({ text }) => [page, /^# (.*)/.exec(text)?.[1], text]),
  ),
)('%s has a valid %s', async (_, file, text) => {
  expect(Object.keys(VALIDATORS)).toContain(file);
  VALIDATORS[file]((await parseConfigFile(file, text)).values);
});

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(PAGES)('%s', (page) => {
  test('names real commands and flags', async () => {
    expect((await Promise.all(commandLinesOf(page).map(faultsOf))).flat()).toEqual([]);
  });

  test('links to pages and headings that exist', () => {
    const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^#)]*)#?([^)]*)\)/g)];
    const dead = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(inCheckout(target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(dead.map(([link]) => link)).toEqual([]);
  });
});

test('the README and the sidebar list every page', () => {
  const sidebar = read('docs/.vitepress/config.js').replace("'/'", "'/index'");
  const isListed = (name) =>
    read('README.md').includes(`(docs/${name})`) && sidebar.includes(`'/${name.slice(0, -3)}'`);
  expect(MANUAL.filter((name) => !isListed(name))).toEqual([]);
});

test.each(readdirSync(inCheckout('docs/examples')))(
  'the docs show %s as the tests run it',
  (name) => {
    expect(read('docs/library.md')).toContain(read(`docs/examples/${name}`));
  },
);

test('the docs give every setting with its default', () => {
  const { probes: _, ...defaults } = configSchema.parse({});
  for (const [name, value] of Object.entries(defaults)) {
    expect(read('docs/configuration.md').replaceAll('`', '')).toContain(
      `| ${name} | ${JSON.stringify(value)} |`,
    );
  }
});

test('a dead link fails the site', async () => {
  const site = folderWith({ 'package.json': { type: 'module' }, 'index.md': '[gone](gone.md)\n' });
  cpSync(inCheckout('docs/.vitepress/config.js'), site.path('.vitepress/config.js'));
  symlinkSync(inCheckout('docs/node_modules'), site.path('node_modules'));
  const { code, stdout, stderr } = await run([
    site.path('node_modules/.bin/vitepress'),
    'build',
    site.root,
  ]);
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('1 dead link')]);
});
