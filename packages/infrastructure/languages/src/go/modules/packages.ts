import { childOf, foldersUpFrom, nameOf } from '@codegenie/formats/paths';
import type { Resolution } from '@codegenie/graph';
import { MISSING } from '../../mentions.ts';
import type { BuildList } from './build-lists.ts';
import { external, isStandard, unlisted } from './externals.ts';
import type { Tree } from './tree.ts';

/* https://go.dev/ref/mod#resolve-pkg-mod */

export function packageAt(folder: string): Resolution {
  return { kind: 'folders', paths: [folder] };
}

/** Of the modules whose paths lead to an import path, the longest that has the package gives it. */
export function inModules(tree: Tree, list: BuildList, path: string): Resolution {
  const modules = foldersUpFrom(path).filter((prefix) => list.has(prefix));
  for (const module of modules) {
    const found = inModule(tree, list.get(module), path.slice(module.length + 1));
    if (found) return found;
  }
  // Go's own repository has the standard library as a module, whose path imports leave out.
  if (isStandard(path)) return inModule(tree, list.get('std'), path) ?? external(path);
  const [longest] = modules;
  if (longest === undefined) return inModule(tree, list.get('std'), path) ?? unlisted(path);
  return list.get(longest) === undefined ? external(longest) : MISSING;
}

export function inVendor(tree: Tree, vendor: string, path: string): Resolution | undefined {
  const folder = `${vendor}/${path}`;
  return tree.packages.has(folder) ? packageAt(folder) : undefined;
}

/** With no go.mod, a `src` above the importer may be that of a GOPATH. */
export function inGopath(tree: Tree, importer: string, path: string): Resolution {
  if (isStandard(path)) return external(path);
  const [found, rival] = foldersUpFrom(importer)
    .filter((above) => nameOf(above) === 'src')
    .map((src) => `${src}/${path}`)
    .filter((folder) => tree.packages.has(folder));
  if (found === undefined) return unlisted(path);
  return rival === undefined ? packageAt(found) : MISSING;
}

function inModule(tree: Tree, root: string | undefined, rest: string): Resolution | undefined {
  if (root === undefined) return undefined;
  const folder = rest ? childOf(root, rest) : root;
  const isPart =
    tree.packages.has(folder) &&
    tree.moduleOf(folder) === root &&
    tree.vendorOf(folder) === tree.vendorOf(root);
  return isPart ? packageAt(folder) : undefined;
}
