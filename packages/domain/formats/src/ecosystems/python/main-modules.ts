import { commandLine } from '../../command.ts';
import { folderOf, foldersUpFrom, nameOf, relativePath } from '../../paths.ts';
import { isForeign } from '../../place.ts';
import type { Source } from '../../source.ts';
import type { EntryPointFinder } from '../ecosystem.ts';
import { fileIn } from '../membership.ts';
import type { EntryPoint, Package } from '../package.ts';
import { djangoScripts } from './django.ts';
import { runWords } from './installers.ts';

/** A judgment: room for a whole application, since the guard below comes last. */
const APPLICATION_BYTES = 262_144;
const MAIN_GUARD = /^if __name__ ?== ?['"]__main__['"]/m;

/** Web frameworks have modules of these names too, but make no application in them. */
const APPLICATION = /^(application|app) ?(?::[^=\n]*)?=|^from \S+ import (application|app)\b/m;

export const mainModules: EntryPointFinder = {
  files: ['**/__main__.py', '**/__init__.py', '**/manage.py', '**/{wsgi,asgi,main,app,server}.py'],
  async find(source, pkg, files) {
    const named = (...names: string[]): string[] =>
      files.filter(
        (path) => names.includes(nameOf(path)) && !isForeign(relativePath(pkg.path, path)),
      );
    const scripts = await djangoScripts(source, named('manage.py'));
    return [
      ...named('__main__.py').map((path) => runnablePackage(source, pkg, path)),
      ...scripts.map((path) => program(pkg, path, undefined, [relativePath(pkg.path, path)])),
      ...(await applications(
        source,
        pkg,
        named('wsgi.py', 'asgi.py', 'main.py', 'app.py', 'server.py'),
      )),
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

/** A server loads an application, so only a script in the project's own folder has a command. */
async function applications(
  source: Source,
  pkg: Package,
  paths: readonly string[],
): Promise<EntryPoint[]> {
  const found: EntryPoint[] = [];
  for (const path of paths) {
    const code = await source.peek(path, APPLICATION_BYTES);
    const [, assigned, imported] = APPLICATION.exec(code) ?? [];
    const name = assigned ?? (path.endsWith('sgi.py') ? imported : undefined);
    const isScript = folderOf(path) === pkg.path && MAIN_GUARD.test(code);
    if (name || isScript)
      found.push(program(pkg, path, name, isScript ? [nameOf(path)] : undefined));
  }
  return found;
}
