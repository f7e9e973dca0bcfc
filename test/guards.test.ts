import { readFileSync } from 'node:fs';
import { inCheckout, run } from './support/programs.ts';
import { folderWith } from './support/repository.ts';

// Each guard is shown a planted violation, to prove that it can fail.

const tool = (name) => inCheckout(`node_modules/.bin/${name}`);
const copiesOf = (...paths) =>
  Object.fromEntries(paths.map((path) => [path, readFileSync(inCheckout(path), 'utf8')]));

test('the fence finds a model SDK, however deep and under whatever name', async () => {
  const folder = folderWith({
    'package.json': { name: 'app', dependencies: { harmless: '1', openai: '1' } },
    'node_modules/harmless/package.json': {
      name: 'harmless',
      optionalDependencies: { alias: '1' },
    },
    'node_modules/alias/package.json': { name: '@anthropic-ai/sdk' },
  });
  expect(await run([tool('tsx'), inCheckout('tools/checks/check-fence.ts'), folder.root])).toEqual({
    code: 1,
    stdout: '',
    stderr: `A model SDK is inside the fence: app > openai
A model SDK is inside the fence: app > harmless > @anthropic-ai/sdk
`,
  });
});

test('the linter bans shells, eval, and processes or the network outside their gate', async () => {
  const planted = {
    'packages/a/shell.ts': 'export const options = { shell: true };\n',
    'packages/a/eval.ts': "eval('1');\n",
    'packages/a/spawn.ts': "export { spawn } from 'node:child_process';\n",
    'packages/a/fetch.ts': "await fetch('/');\n",
    'packages/infrastructure/exec/https.ts': "await import('node:https');\n",
  };
  const folder = folderWith({
    ...copiesOf('biome.json', '.gitignore', 'tools/lint/no-shell.grit'),
    ...planted,
    'packages/infrastructure/exec/spawn.ts': "export { spawn } from 'node:child_process';\n",
  });
  const { code, stdout } = await run([tool('biome'), 'lint', '--reporter=github', 'packages'], {
    cwd: folder.root,
  });
  const flagged = [...stdout.matchAll(/^::error.*file=(.*?),/gm)].map(([, path]) => path);
  expect([code, flagged.sort()]).toEqual([1, Object.keys(planted).map(folder.path).sort()]);
});

test('the layer rules find an import in the wrong direction', async () => {
  const folder = folderWith({
    ...copiesOf('.dependency-cruiser.js', 'package.json'),
    'packages/infrastructure/disk/src/a.ts': 'export {};\n',
    'packages/domain/rules/src/a.ts': "import '../../../infrastructure/disk/src/a.ts';\n",
    'packages/application/work/src/a.ts': "import 'node:os';\n",
    'apps/cli/src/a.ts': "import '../../../packages/domain/rules/src/a.ts';\n",
  });
  const { code, stdout } = await run([tool('depcruise'), 'apps', 'packages'], { cwd: folder.root });
  const broken = [...stdout.matchAll(/error (\S+):/g)].map(([, rule]) => rule);
  expect([code, broken.sort()]).toEqual([3, ['apps', 'domain', 'no-io']]);
});
