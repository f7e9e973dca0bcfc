import { lazy, memoized, unique } from '@codegenie/contracts';
import { childOf, folderOf, foldersUpFrom } from '@codegenie/formats/paths';
import { isAside } from '@codegenie/formats/python';
import type { Source } from '@codegenie/formats/source';
import type { Declarations } from './manifests.ts';
import type { Tree } from './tree.ts';

/** The folders that may be on `sys.path`. */
export interface Roots {
  /** For the files in a folder, in order. */
  of(folder: string): readonly string[];
  /** Those whose packages may be installed, and so be imported from anywhere. */
  shared(): readonly string[];
  isProject(folder: string): boolean;
  /** Whether a project keeps there the packages that it installs. */
  isSourceRoot(folder: string): boolean;
  /** Any other folder with no `__init__.py` may as well be a namespace package. */
  isCertain(folder: string): boolean;
}

const PROJECT_FILES = ['pyproject.toml', 'setup.cfg', 'manage.py'];

/** Inside a package, these are ordinary modules and data. */
const PROJECT_FILES_OUTSIDE_PACKAGES = [
  'setup.py',
  'requirements.txt',
  'Pipfile',
  'pytest.ini',
  'tox.ini',
];

export function findRoots(source: Source, tree: Tree, declarations: Declarations): Roots {
  const isPackage = (folder: string): boolean => tree.packages.has(folder);
  const foldersWith = (names: readonly string[]): string[] =>
    names.flatMap(source.named).map(folderOf);
  const projects = new Set([
    '.',
    ...foldersWith(PROJECT_FILES),
    ...foldersWith(PROJECT_FILES_OUTSIDE_PACKAGES).filter((folder) => !isPackage(folder)),
  ]);

  const sourceRootsOf = memoized((project: string) => {
    const src = childOf(project, 'src');
    return unique([...declarations.rootsIn(project), ...(isPackage(src) ? [] : [src])]);
  });
  const sourceRoots = new Set([...projects].flatMap(sourceRootsOf));

  const of = memoized((folder: string) => {
    const folders = foldersUpFrom(folder);
    const rootsAt = (above: string): string[] => {
      if (projects.has(above)) return [...sourceRootsOf(above), above];
      return isPackage(above) ? [] : [above];
    };
    // Python adds a script's folder, and pytest the first folder above a test that is no package.
    const base = folders.find((above) => !isPackage(above) || projects.has(above)) ?? '.';
    return unique([base, ...folders.flatMap(rootsAt)]);
  });

  /** Whether it is part of a package, with or without an `__init__.py` of its own. */
  const isEnclosed = (folder: string): boolean => {
    const folders = foldersUpFrom(folder);
    const below = folders.slice(
      0,
      folders.findIndex((above) => projects.has(above)),
    );
    return below.some((above) => isPackage(above) || sourceRoots.has(above));
  };

  const shared = lazy(() => {
    const parents = unique([...tree.packages].map(folderOf)).filter((one) => !isEnclosed(one));
    // A root is set aside when the packages in it are, as under `tests` or `examples`.
    return unique([...sourceRoots, ...projects, ...parents]).filter(
      (root) => !isAside(childOf(root, 'package/__init__.py')),
    );
  });

  return {
    of,
    shared,
    isProject: (folder) => projects.has(folder),
    isSourceRoot: (folder) => sourceRoots.has(folder),
    isCertain: (folder) =>
      sourceRoots.has(folder) ||
      (projects.has(folder) && (!isPackage(folder) || source.has(childOf(folder, 'manage.py')))),
  };
}
