import { realpathSync, symlinkSync } from 'node:fs';
import { inCheckout, outputOf } from '../../test/support/programs.ts';
import { folderWith } from '../../test/support/repository.ts';

const from = (path) => JSON.stringify(inCheckout(path));
const LANGUAGES = 'packages/infrastructure/languages/src';

const project = folderWith({
  'package.json': { name: 'project', type: 'module' },
  'node_modules/.keep': '',
  'tsdown.config.ts': `
    import { bundle, withParsers } from ${from('tools/build/bundle.ts')};
    export default ['cjs', 'esm'].map((format) =>
      withParsers(bundle({ format, outDir: format, dts: false, minify: true }), { main: 'main.ts' }),
    );`,
  'main.ts': `
    import { isMainThread, Worker } from 'node:worker_threads';
    import { loadPythonGrammar } from ${from(`${LANGUAGES}/python/grammar.ts`)};
    import { parseScript } from ${from(`${LANGUAGES}/typescript/parse/index.ts`)};
    loadPythonGrammar().then((grammar) => {
      const tree = grammar.parse('é = "🛒"\\n'.repeat(9000));
      const last = tree.text(tree.children(tree.root)[8999]);
      console.log(last, parseScript('é("🛒");'.repeat(9000), 'ts').program.body.length);
      if (isMainThread) new Worker(process.argv[1]);
    });`,
});

beforeAll(() => {
  const oxc = 'node_modules/oxc-parser';
  symlinkSync(realpathSync(inCheckout(oxc)), project.path(oxc));
  return outputOf([inCheckout('node_modules/.bin/tsdown')], { cwd: project.root });
});

const LIMITS = process.platform === 'linux' ? [[], ['prlimit', '--as=4096000000']] : [[]];

describe.each(['cjs/main.cjs', 'esm/main.js'])('in %s', (main) => {
  test.each(LIMITS.map((limit) => [limit]))(
    'both parse on every thread, under %j',
    async (limit) => {
      const printed = await outputOf([...limit, process.execPath, project.path(main)]);
      expect(printed).toBe('é = "🛒" 9000\n'.repeat(2));
    },
  );
});
