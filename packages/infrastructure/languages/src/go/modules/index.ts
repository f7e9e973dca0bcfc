import { memoized } from '@codegenie/contracts';
import { folderOf, resolvePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { Resolution, ResolveModule } from '@codegenie/graph';
import { MISSING } from '../../mentions.ts';
import { readBuildLists } from './build-lists.ts';
import { inGopath, inModules, inVendor, packageAt } from './packages.ts';
import { indexTree } from './tree.ts';

const RELATIVE = /^\.\.?(?:\/|$)/;

/** A specifier is an import path, or `.` for the file's own package. */
export async function openGoModules(source: Source): Promise<ResolveModule> {
  const tree = indexTree(source);
  const buildListOf = await readBuildLists(source, tree);

  // The packages of one module share their answers.
  const fromModule = memoized((root: string) =>
    memoized((path: string) => inModules(tree, buildListOf(root), path)),
  );
  const absoluteFrom = (folder: string): ((path: string) => Resolution) => {
    const vendor = tree.vendorOf(folder);
    const root = tree.moduleOf(vendor === undefined ? folder : folderOf(vendor));
    const resolve =
      root === undefined ? (path: string) => inGopath(tree, folder, path) : fromModule(root);
    return vendor === undefined ? resolve : (path) => inVendor(tree, vendor, path) ?? resolve(path);
  };
  const inFolder = memoized((folder: string) => {
    const absolute = absoluteFrom(folder);
    return memoized((specifier: string): Resolution => {
      if (!RELATIVE.test(specifier)) return specifier ? absolute(specifier) : MISSING;
      const target = resolvePath(folder, specifier);
      return tree.packages.has(target) ? packageAt(target) : MISSING;
    });
  });
  const resolverFor = memoized((from: string) => inFolder(folderOf(from)));
  return ({ specifier }, from) => resolverFor(from)(specifier);
}
