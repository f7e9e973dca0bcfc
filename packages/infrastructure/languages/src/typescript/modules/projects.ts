import { groupBy, lazy, memoized, untrustedGlobMatcher } from '@codegenie/contracts';
import { folderOf, foldersUpFrom, isInside, resolvePath } from '@codegenie/formats/paths';
import type { Project } from './tsconfigs.ts';

export interface Projects {
  /** The project whose settings hold for a file. */
  owning(path: string): Project | undefined;
  /** The projects whose file is in this very folder. */
  inFolder(folder: string): readonly Project[];
}

/**
 * As in an editor, a file belongs to the nearest tsconfig.json that includes it, itself or through
 * a reference. Failing that, it belongs to a variant such as tsconfig.test.json that includes it.
 * Failing that, it goes by the nearest tsconfig.json, as it does for a bundler or a test runner.
 */
export function indexProjects(byPath: ReadonlyMap<string, Project>): Projects {
  const byFolder = groupBy(byPath.values(), ({ folder }) => folder);
  const inFolder = (folder: string): readonly Project[] => byFolder.get(folder) ?? [];
  const mainIn = (folder: string): Project | undefined =>
    byPath.get(resolvePath(folder, 'tsconfig.json')) ??
    byPath.get(resolvePath(folder, 'jsconfig.json'));
  const familyOf = memoized((project: Project) => withReferences(project, byPath));
  const testOf = memoized(inclusionTest);

  const candidatesIn = memoized((folder: string) => {
    const folders = foldersUpFrom(folder).filter((above) => byFolder.has(above));
    const mains = folders.flatMap((above) => mainIn(above) ?? []);
    return { mains, variants: folders.flatMap(inFolder) };
  });

  const owning = (path: string): Project | undefined => {
    const { mains, variants } = candidatesIn(folderOf(path));
    const includes = (project: Project): boolean => testOf(project)(path);
    for (const main of mains) {
      const owner = familyOf(main).find(includes);
      if (owner) return owner;
    }
    return variants.find(includes) ?? mains[0];
  };
  return { owning, inFolder };
}

/** The projects that it refers to within its own folder, which have first claim, and then itself. */
function withReferences(main: Project, byPath: ReadonlyMap<string, Project>): Project[] {
  const family = new Set([main]);
  for (const { references } of family) {
    for (const reference of references) {
      const project = isInside(main.folder, reference) ? byPath.get(reference) : undefined;
      if (project) family.add(project);
    }
  }
  return [...[...family].slice(1), main];
}

function inclusionTest({ folder, files, include, exclude }: Project): (path: string) => boolean {
  const listed = new Set(files);
  const isIncluded = specMatcher(include ?? (files ? [] : [folder]));
  const isExcluded = specMatcher(exclude ?? []);
  return (path) => listed.has(path) || (isIncluded(path) && !isExcluded(path));
}

/** A pattern matches a file, or a folder above it. Its only wildcards are `*`, `?` and `**`. */
function specMatcher(specs: readonly string[]): (path: string) => boolean {
  const tests = specs.map((spec) => {
    const base = fixedFolderOf(spec);
    if (spec === base || spec === `${base}/**/*`) return (path: string) => isInside(base, path);
    const matches = lazy(() => untrustedGlobMatcher([`${spec.replaceAll('[', '\\[')}/**`]));
    return (path: string) => isInside(base, path) && matches()(path);
  });
  return (path) => tests.some((test) => test(path));
}

/** The part of a pattern before the first name with a wildcard. */
export function fixedFolderOf(spec: string): string {
  const wildcard = spec.search(/[*?]/);
  return wildcard === -1 ? spec : folderOf(spec.slice(0, wildcard + 1));
}
