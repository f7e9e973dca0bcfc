import { memoized } from '@codegenie/contracts';
import { folderOf, foldersUpFrom } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { Resolution, ResolveModule } from '@codegenie/graph';
import { absoluteResolver, externalModule, MISSING } from './absolute.ts';
import { isPlainModule } from './layout.ts';
import { readDeclarations } from './manifests.ts';
import { findRoots } from './roots.ts';
import { indexTree, type Tree } from './tree.ts';

/** A specifier is the dotted name as written, with leading dots if it is relative. */
export async function openPythonModules(source: Source): Promise<ResolveModule> {
  const tree = indexTree(source);
  const declarations = await readDeclarations(source);
  const absolute = absoluteResolver(tree, findRoots(source, tree, declarations), declarations);

  // The files of one folder share their answers.
  const inFolder = memoized((folder: string) =>
    memoized((specifier: string) =>
      specifier.startsWith('.') ? relative(tree, specifier, folder) : absolute(specifier, folder),
    ),
  );
  const resolverFor = memoized((from: string) => inFolder(folderOf(from)));
  return ({ specifier }, from) => {
    const found = resolverFor(from)(specifier);
    // `import redis` in redis.py means the library.
    const isItself = found.kind === 'file' && found.path === from && isPlainModule(found);
    return isItself && !specifier.includes('.') ? externalModule(specifier) : found;
  };
}

function relative(tree: Tree, specifier: string, folder: string): Resolution {
  const dotted = specifier.replace(/^\.+/, '');
  const base = foldersUpFrom(folder)[specifier.length - dotted.length - 1];
  if (base === undefined) return MISSING;
  return tree.find(tree.moduleOf(base), dotted ? dotted.split('.') : []) ?? MISSING;
}
