import { groupBy, lazy, memoized, unique, untrustedGlobMatcher } from '@codegenie/contracts';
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
  const familyOf = memoized((main: Project) => familyIn(main, byPath));
  const reaching = projectsByReach(byPath);
  const testOf = memoized(inclusionTest);

  const claimantsIn = memoized((folder: string) => {
    const folders = foldersUpFrom(folder);
    const near = unique(folders.flatMap((above) => reaching.get(above) ?? []));
    const mains = folders.flatMap((above) => mainIn(above) ?? []);
    const members = mains.flatMap((main) => [
      ...near.filter((project) => project !== main && familyOf(main).has(project)),
      main,
    ]);
    const variants = near.filter((project) => isInside(project.folder, folder));
    return { claimants: unique([...members, ...variants]), nearest: mains[0] };
  });

  const owning = (path: string): Project | undefined => {
    const { claimants, nearest } = claimantsIn(folderOf(path));
    if (claimants.length === 1 && nearest) return nearest;
    return claimants.find((project) => testOf(project)(path)) ?? nearest;
  };
  return { owning, inFolder };
}

/** For each folder, the projects that may include something in it or below it. */
function projectsByReach(byPath: ReadonlyMap<string, Project>): Map<string, Project[]> {
  const reaches = [...byPath.values()].flatMap((project) => {
    const bases = includesOf(project).map(fixedFolderOf);
    // A pattern with no wildcard may name a file.
    const files = [...(project.files ?? []), ...bases.filter((base) => base.includes('.', 1))];
    return unique([...bases, ...files.map(folderOf)]).map((folder) => ({ folder, project }));
  });
  const groups = [...groupBy(reaches, ({ folder }) => folder)];
  return new Map(groups.map(([folder, group]) => [folder, group.map(({ project }) => project)]));
}

/** A project and those that it refers to within its own folder. */
function familyIn(main: Project, byPath: ReadonlyMap<string, Project>): Set<Project> {
  const family = new Set([main]);
  for (const { references } of family) {
    for (const reference of references) {
      const project = isInside(main.folder, reference) ? byPath.get(reference) : undefined;
      if (project) family.add(project);
    }
  }
  return family;
}

function includesOf({ folder, files, include }: Project): readonly string[] {
  return include ?? (files ? [] : [folder]);
}

function inclusionTest(project: Project): (path: string) => boolean {
  const listed = new Set(project.files);
  const isIncluded = specMatcher(includesOf(project));
  const isExcluded = specMatcher(project.exclude ?? []);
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
