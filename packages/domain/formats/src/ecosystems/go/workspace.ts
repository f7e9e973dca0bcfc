import { depthOf, folderOf, isInside } from '../../paths.ts';
import type { GoFile, GoMod } from './go-mod.ts';
import type { GoWork } from './go-work.ts';

export interface GoWorkspace {
  readonly file: GoFile;
  /** Each member's go.mod, by module path. */
  readonly manifests: ReadonlyMap<string, string>;
}

/** A module that several workspaces use belongs to the one that `go` finds first, going up. */
export function workspacesByMember(
  works: readonly GoWork[],
  mods: readonly GoMod[],
): Map<string, GoWorkspace> {
  const modsByFolder = new Map(mods.map((mod) => [folderOf(mod.path), mod]));
  const workspaces = new Map<string, GoWorkspace>();
  for (const file of works.toSorted((a, b) => depthOf(a.path) - depthOf(b.path))) {
    const members = file.uses.flatMap((folder) => modsByFolder.get(folder) ?? []);
    const workspace = {
      file,
      manifests: new Map(members.map(({ module, path }) => [module, path])),
    };
    for (const { path } of members) {
      const isBelow = isInside(folderOf(file.path), path);
      if (isBelow || !workspaces.has(path)) workspaces.set(path, workspace);
    }
  }
  return workspaces;
}
