import { childOf, folderOf, foldersUpFrom, nameOf } from '@codegenie/formats/paths';
import type { Resolution } from '@codegenie/graph';

/** A package comes before a module of its name, and a stub only where there is no source. */
const MODULE_ENDINGS = ['/__init__.py', '.py', '/__init__.pyi', '.pyi'];

/**
 * What `name` may be inside a package, in Python's order of precedence. The first that exists
 * counts. A plain module has no submodules.
 */
export function submodulesOf(module: Resolution, name: string): readonly Resolution[] {
  const paths = foldersOf(module).map((folder) => childOf(folder, name));
  if (paths.length === 0) return [];
  const files = paths.flatMap((path) =>
    MODULE_ENDINGS.map((ending): Resolution => ({ kind: 'file', path: path + ending })),
  );
  return [...files, { kind: 'folders', paths }];
}

/** Where pytest looks for the fixtures of a file, from nearest to farthest. */
export function conftestsFor(path: string): readonly string[] {
  return foldersUpFrom(folderOf(path))
    .map((folder) => childOf(folder, 'conftest.py'))
    .filter((conftest) => conftest !== path);
}

export function isPackageFile(path: string): boolean {
  const name = nameOf(path);
  return name === '__init__.py' || name === '__init__.pyi';
}

export function isPlainModule(module: Resolution): boolean {
  return module.kind === 'file' && !isPackageFile(module.path);
}

function foldersOf(module: Resolution): readonly string[] {
  if (module.kind === 'folders') return module.paths;
  return module.kind === 'file' && isPackageFile(module.path) ? [folderOf(module.path)] : [];
}
