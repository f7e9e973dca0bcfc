import { memoized } from '@codegenie/contracts';
import {
  type GoMod,
  type GoWorkspace,
  parseGoMod,
  parseGoWork,
  replacementIn,
  workspacesByMember,
} from '@codegenie/formats/go';
import { childOf, folderOf } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { Tree } from './tree.ts';

/* https://go.dev/ref/mod#glos-build-list */

/** The modules that code may import, by path, each with its folder if the repository has it. */
export type BuildList = ReadonlyMap<string, string | undefined>;

/** Gives the build list for a module's folder. It is empty if the go.mod says nothing. */
export async function readBuildLists(
  source: Source,
  tree: Tree,
): Promise<(folder: string) => BuildList> {
  const own = (name: string): string[] =>
    source.named(name).filter((path) => tree.vendorOf(folderOf(path)) === undefined);
  const mods = await source.readAll(own('go.mod'), parseGoMod);
  const workspaces = workspacesByMember(await source.readAll(own('go.work'), parseGoWork), mods);
  const byPath = new Map(mods.map((mod) => [mod.path, mod]));
  const ofWorkspace = memoized((workspace: GoWorkspace) => {
    const members = [...workspace.manifests.values()].flatMap((path) => byPath.get(path) ?? []);
    return buildListOf(members, tree, workspace);
  });
  return memoized((folder) => {
    const mod = byPath.get(childOf(folder, 'go.mod'));
    const workspace = mod && workspaces.get(mod.path);
    return workspace ? ofWorkspace(workspace) : buildListOf(mod ? [mod] : [], tree);
  });
}

function buildListOf(mains: readonly GoMod[], tree: Tree, workspace?: GoWorkspace): BuildList {
  const files = [...(workspace ? [workspace.file] : []), ...mains];
  // What is replaced in every version may be required only by way of another module.
  const replaced = files
    .flatMap(({ replaces }) => [...replaces.keys()])
    .filter((module) => !module.includes('@'))
    .map((module) => ({ module, version: '' }));
  const list = new Map<string, string | undefined>();
  for (const required of [...replaced, ...mains.flatMap(({ requires }) => requires)]) {
    const target = files.map((file) => replacementIn(file, required)).find(Boolean);
    const folder = target && 'folder' in target ? target.folder : undefined;
    list.set(required.module, folder && tree.isModule(folder) ? folder : undefined);
  }
  for (const { module, path } of mains) list.set(module, folderOf(path));
  return list;
}
