import { commandLine } from '../../command.ts';
import { folderOf, foldersUpFrom, nameOf, relativePath } from '../../paths.ts';
import { isForeign } from '../../place.ts';
import type { Source } from '../../source.ts';
import type { EntryPointFinder } from '../ecosystem.ts';
import { fileIn } from '../membership.ts';
import type { EntryPoint, Package } from '../package.ts';
import { djangoScripts } from './django.ts';
import { runWords } from './installers.ts';

/** A judgment: a module that only makes an application is far shorter. */
const APPLICATION_BYTES = 16_384;

/** Web frameworks have modules of these names too, but make no application in them. */
const APPLICATION = /^(application|app) ?(?::[^=\n]*)?=|^from \S+ import (application|app)\b/m;

export const mainModules: EntryPointFinder = {
  files: ['**/__main__.py', '**/__init__.py', '**/manage.py', '**/wsgi.py', '**/asgi.py'],
  async find(source, pkg, files) {
    const named = (...names: string[]): string[] =>
      files.filter(
        (path) => names.includes(nameOf(path)) && !isForeign(relativePath(pkg.path, path)),
      );
    const scripts = await djangoScripts(source, named('manage.py'));
    return [
      ...named('__main__.py').map((path) => runnablePackage(source, pkg, path)),
      ...scripts.map((path) => program(pkg, path, undefined, [relativePath(pkg.path, path)])),
      ...(await applications(source, named('wsgi.py', 'asgi.py'))),
    ];
  },
};

function program(pkg: Package, path: string, name?: string, words?: readonly string[]): EntryPoint {
  const command = words && commandLine(...runWords(pkg.tools[0]?.name), 'python', ...words);
  return { kind: 'main', name, target: path, command, source: path };
}

function runnablePackage(source: Source, pkg: Package, path: string): EntryPoint {
  const folder = folderOf(path);
  const importRoot = foldersUpFrom(folder).find(
    (above) => above === pkg.path || !fileIn(source, above, '__init__.py'),
  );
  if (!importRoot || importRoot === folder) {
    return program(pkg, path, undefined, [relativePath(pkg.path, path)]);
  }
  const module = relativePath(importRoot, folder).replaceAll('/', '.');
  // Python looks in the current folder. Installing a project adds its `src`.
  const isInstalled = pkg.commands.some(({ purpose }) => purpose === 'build');
  const root = relativePath(pkg.path, importRoot);
  const isImportable = root === '.' || (root === 'src' && isInstalled);
  return program(pkg, path, module, isImportable ? ['-m', module] : undefined);
}

/** A server loads these, so they have no command of their own. */
async function applications(source: Source, paths: readonly string[]): Promise<EntryPoint[]> {
  const found: EntryPoint[] = [];
  for (const path of paths) {
    const [, assigned, imported] =
      APPLICATION.exec(await source.peek(path, APPLICATION_BYTES)) ?? [];
    const name = assigned ?? imported;
    if (name) found.push({ kind: 'main', name, target: path, source: path });
  }
  return found;
}
