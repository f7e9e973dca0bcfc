import { lazy } from '@codegenie/contracts';
import { type LocalPackages, readLocalPackages } from '@codegenie/formats/javascript';
import { foldersHolding } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import { type Files, isCode } from './extensions.ts';
import { indexProjects, type Projects } from './projects.ts';
import { readProjects } from './tsconfigs.ts';

/** All that is known of a repository when an import is resolved. */
export interface Layout {
  readonly files: Files;
  readonly packages: LocalPackages;
  readonly projects: Projects;
  /** Whether there is code in the folder, at any depth. */
  holdsCode(folder: string): boolean;
}

export async function readLayout(source: Source): Promise<Layout> {
  const packages = await readLocalPackages(source);
  const projects = indexProjects(await readProjects(source, packages));
  const codeFolders = lazy(() => foldersHolding(source.files.filter(isCode)));
  return { files: source, packages, projects, holdsCode: (folder) => codeFolders().has(folder) };
}
