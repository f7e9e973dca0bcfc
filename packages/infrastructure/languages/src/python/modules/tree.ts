import { childOf, folderOf, foldersHolding, nameOf } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { Resolution } from '@codegenie/graph';
import { isPackageFile, submodulesOf } from './layout.ts';

/** The Python files of a repository, as the import system sees them. */
export interface Tree {
  /** The folders with an `__init__.py`. */
  readonly packages: ReadonlySet<string>;
  /** The folders with Python files directly in them. */
  readonly moduleFolders: ReadonlySet<string>;
  /** The name of every module and folder, at any depth. Any other is from elsewhere. */
  readonly names: ReadonlySet<string>;
  /** The module at the end of a chain of names, if there is one. */
  find(start: Resolution, names: readonly string[]): Resolution | undefined;
  /** A folder as a module: a regular package, or else a namespace. */
  moduleOf(folder: string): Resolution;
}

export function indexTree(source: Source): Tree {
  const files = source.files.filter((path) => path.endsWith('.py') || path.endsWith('.pyi'));
  const packages = new Set(files.filter(isPackageFile).map(folderOf));
  const moduleFolders = new Set(files.map(folderOf));
  // A folder with no Python anywhere below it holds data, and is no namespace package.
  const codeFolders = foldersHolding(files);

  const child = (parent: Resolution, name: string): Resolution | undefined => {
    for (const candidate of submodulesOf(parent, name)) {
      if (candidate.kind === 'file' && source.has(candidate.path)) return candidate;
      const paths =
        candidate.kind === 'folders' ? candidate.paths.filter((path) => codeFolders.has(path)) : [];
      if (paths.length > 0) return { kind: 'folders', paths };
    }
    return undefined;
  };

  return {
    packages,
    moduleFolders,
    names: new Set([...files, ...codeFolders].map((path) => nameOf(path).replace(/\.pyi?$/, ''))),
    find: (start, names) =>
      names.reduce<Resolution | undefined>((parent, name) => parent && child(parent, name), start),
    moduleOf(folder) {
      const path = ['__init__.py', '__init__.pyi']
        .map((name) => childOf(folder, name))
        .find(source.has);
      return path ? { kind: 'file', path } : { kind: 'folders', paths: [folder] };
    },
  };
}
