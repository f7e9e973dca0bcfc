import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { open } from '../packages/sdk/test/open.ts';
import { cleanEnv, folderWith } from './support/repository.ts';

test.each([
  ['jest', 'MARK="a; b" jest -i --watchAll', ''],
  ['node:test', 'MARK="a; b" node --test', "const { it } = require('node:test');"],
])('the commands for %s run what they say, whatever it is called', async (_, script, head) => {
  const testOf = (name, up, called) => `${head}
    const { near, far } = require('${up}/lib.js');
    const log = (text) => require('node:fs').appendFileSync('log', \`\${text} \${process.env.MARK}\\n\`);
    it("-it's (a+b) $", () => { ${called}(); log('${name} one'); });
    it('other', () => { log('${name} two'); });`;
  const folder = folderWith({
    'package.json': { scripts: { test: script } },
    'lib.js': 'function near() {}\nfunction far() {}\nmodule.exports = { near, far };',
    '-dash.test.js': testOf('dash', '.', 'near'),
    '[id]/a.test.js': testOf('id', '..', 'near'),
    "it's $(x) `y`.test.js": testOf('quote', '.', 'near'),
    'i/a.test.js': testOf('far', '..', 'far'),
  });
  const { recommendedCommands } = await (await open(folder)).impact({ targets: ['lib.js::near'] });
  folder.link('node_modules', resolve('node_modules'));
  const run = (wanted) => {
    folder.write({ log: '' });
    for (const { command } of recommendedCommands.filter(({ kind }) => kind === wanted))
      expect(spawnSync('sh', ['-c', command], { cwd: folder.root, env: cleanEnv() }).status).toBe(
        0,
      );
    return folder.read('log').trim().split('\n').sort();
  };
  expect(run('quick')).toEqual(['dash one a; b']);
  expect(run('tests')).toEqual(
    ['dash', 'id', 'quote'].flatMap((name) => [`${name} one a; b`, `${name} two a; b`]),
  );
});
