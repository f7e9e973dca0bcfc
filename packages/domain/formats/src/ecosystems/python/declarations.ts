import { relativePath } from '../../paths.ts';
import type { PythonProject } from './layout.ts';
import type { Declared } from './manifest.ts';
import type { Requirement } from './requirement.ts';
import { directRequirements, isDevFile, twinOf } from './requirements-file.ts';

/** What a project asks for, in its manifests and then in its requirements files. */
export function declarationsOf(
  { folder, manifests, requirementsFiles }: PythonProject,
  namesByFolder: ReadonlyMap<string, string>,
): Declared[] {
  const declared = manifests.flatMap(({ requirements = [] }) => requirements);
  // Beside a manifest that has dependencies, requirements.txt is their export.
  const isExport = declared.some(({ scope }) => scope === 'runtime');
  const paths = new Set(requirementsFiles.map(({ path }) => path));
  const listed = requirementsFiles
    .filter(({ path }) => isDevFile(path) || !isExport)
    .filter(({ path }) => path.endsWith('.in') || !paths.has(twinOf(path)))
    .flatMap((file) => {
      const inFolders = file.folders.flatMap((other): Requirement[] => {
        const name = namesByFolder.get(other);
        return name ? [{ name, extras: [], folder: other }] : [];
      });
      const installed = paths.has(twinOf(file.path)) ? twinOf(file.path) : file.path;
      return [...directRequirements(file), ...inFolders].map(
        (requirement): Declared => ({
          ...requirement,
          scope: isDevFile(file.path) ? 'dev' : 'runtime',
          selection: { kind: 'file', name: relativePath(folder, installed) },
          source: file.path,
        }),
      );
    });
  return [...declared, ...listed];
}
