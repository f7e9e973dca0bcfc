import { trackAll, writeInto } from './repository.ts';

const FILES_PER_PACKAGE = 100;
const FILES_PER_FOLDER = 10;

/** An npm monorepo of about `files` files of 4 KB each, a fifth of them tests. */
export function writeSyntheticRepository(root: string, files: number): void {
  const write = (path: string, text: string): void => writeInto(root, path, text);
  write('package.json', JSON.stringify({ name: 'synthetic', workspaces: ['packages/*'] }));

  for (let index = 0; index < files / FILES_PER_PACKAGE; index += 1) {
    const folder = `packages/package-${index}`;
    write(`${folder}/package.json`, JSON.stringify(manifestOf(index)));
    for (let file = 1; file < FILES_PER_PACKAGE; file += 1) {
      const name = `module-${file}${file % 5 === 0 ? '.test' : ''}.ts`;
      const line = `export const value${index}_${file} = compute('some ordinary argument');\n`;
      write(`${folder}/src/feature-${file % FILES_PER_FOLDER}/${name}`, line.repeat(64));
    }
  }
  trackAll(root);
}

function manifestOf(index: number): object {
  return {
    name: `package-${index}`,
    version: '1.0.0',
    main: 'dist/index.js',
    scripts: { build: 'tsc', test: 'vitest', lint: 'eslint .' },
    dependencies: { react: '^19.0.0', [`package-${Math.floor(index / 2)}`]: '*' },
    devDependencies: { vitest: '^3.0.0' },
  };
}
