import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { configSchema } from '../packages/infrastructure/config/src/schema.ts';
import { inCheckout, run } from './support/programs.ts';
import { folderWith } from './support/repository.ts';

const read = (path) => readFileSync(inCheckout(path), 'utf8');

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
