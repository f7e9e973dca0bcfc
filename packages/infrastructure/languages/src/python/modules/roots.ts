import { lazy, memoized, unique, uniqueBy } from '@codegenie/contracts';
import { folderOf, foldersUpFrom, isInside } from '@codegenie/formats/paths';
import { isAside } from '@codegenie/formats/python';
import type { Source } from '@codegenie/formats/source';
import { childOf } from './layout.ts';
import type { Declarations } from './manifests.ts';
import type { Tree } from './tree.ts';

/** A folder that may be on `sys.path`. */
export interface Root {
  readonly folder: string;
  /** If not, it is there only for some ways of running the code, and hides no other package. */
  readonly isCertain: boolean;
}

export interface Roots {
  /** The import path for the files in a folder, in order. */
  of(folder: string): readonly Root[];
  /** The folders whose packages may be installed, and so be imported from anywhere. */
  shared(): readonly string[];
  isProject(folder: string): boolean;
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

  /** The folders in which a project keeps the packages that it installs. */
  const sourceRootsOf = memoized((project: string) => {
    const src = childOf(project, 'src');
    return unique([...declarations.rootsIn(project), ...(isPackage(src) ? [] : [src])]);
  });

  /** Whether it is part of a package, with or without an `__init__.py` of its own. */
  const isEnclosed = memoized((folder: string): boolean => {
    const folders = foldersUpFrom(folder);
    const project = folders.find((above) => projects.has(above)) ?? '.';
    const roots = sourceRootsOf(project);
    if (folder === project || roots.includes(folder)) return false;
    return (
      folders.slice(0, folders.indexOf(project)).some(isPackage) ||
      roots.some((root) => root !== project && isInside(root, folder))
    );
  });

  const rootsAt = (folder: string, isBase: boolean): Root[] => {
    if (!projects.has(folder)) {
      return isPackage(folder) ? [] : [{ folder, isCertain: isBase && !isEnclosed(folder) }];
    }
    const src = childOf(folder, 'src');
    const own = {
      folder,
      isCertain: !isPackage(folder) || source.has(childOf(folder, 'manage.py')),
    };
    const sources = sourceRootsOf(folder).map((root) => ({ folder: root, isCertain: true }));
    const roots = isBase ? [own, ...sources] : [...sources, own];
    return [...roots, { folder: src, isCertain: false }];
  };

  const of = memoized((folder: string) => {
    const folders = foldersUpFrom(folder);
    // Python adds a script's folder, and pytest the first folder above a test that is no package.
    const base = folders.find((above) => !isPackage(above));
    const roots = folders.flatMap((above) => rootsAt(above, above === base));
    const certain = roots.filter(({ isCertain }) => isCertain);
    const certainFolders = new Set(certain.map((root) => root.folder));
    return uniqueBy(roots, (root) => root.folder).map((root) => ({
      ...root,
      isCertain: certainFolders.has(root.folder),
    }));
  });

  const shared = lazy(() => {
    const parents = [...tree.packages].map(folderOf).filter((folder) => !isEnclosed(folder));
    const declared = [...projects].flatMap((project) => [...sourceRootsOf(project), project]);
    return unique([...declared, ...parents]).filter((folder) => !isAside(`${folder}/_/_`));
  });

  return { of, shared, isProject: (folder) => projects.has(folder) };
}
