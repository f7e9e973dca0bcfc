import { isDefined } from '@codegenie/contracts';
import { depthOf, foldersUpFrom } from '../../../paths.ts';
import { MAX_DEPTH, tooDeep } from '../../../syntax/limits.ts';
import type { LockedPackage } from '../../lock-graph.ts';
import type { LockContents, LockedFolder } from './lockfile.ts';

/** A package from outside the repository. */
interface Installed extends Omit<LockedPackage, 'id' | 'dependsOn'> {
  readonly requires: readonly string[];
}

/** A folder of source. A link to one that is listed elsewhere requires nothing itself. */
interface Linked {
  readonly folder: string;
  /** Whether each dependency is for development, by name. */
  readonly requires: ReadonlyMap<string, boolean> | undefined;
}

export type TreeNode = Installed | Linked;

/** What npm and Bun lock: the thing at each location, such as `node_modules/a/node_modules/b`. */
export type InstallTree = ReadonlyMap<string, TreeNode>;

export function locationIn(parent: string, name: string): string {
  return parent === '.' ? `node_modules/${name}` : `${parent}/node_modules/${name}`;
}

/** Follows each name as Node does, to the nearest `node_modules` that has it. Ids are locations. */
export function resolveTree(tree: InstallTree): LockContents {
  const folders: LockedFolder[] = [];
  const packages: LockedPackage[] = [];
  for (const [location, node] of tree) {
    const find = finderFrom(location, tree);
    if (!('folder' in node)) {
      const { requires, ...identity } = node;
      packages.push({ id: location, ...identity, dependsOn: requires.map(find).filter(isDefined) });
    } else if (node.requires) {
      const dependencies = [...node.requires].map(([name, dev]) => ({ id: find(name), dev }));
      folders.push({ folder: node.folder, dependencies });
    }
  }
  return { folders, packages };
}

function finderFrom(location: string, tree: InstallTree): (name: string) => string | undefined {
  if (depthOf(location) > MAX_DEPTH) throw tooDeep();
  const parents = foldersUpFrom(location);
  return (name) => parents.map((parent) => locationIn(parent, name)).find((one) => tree.has(one));
}
