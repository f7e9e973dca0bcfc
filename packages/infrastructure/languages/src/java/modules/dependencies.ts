import { groupBy, memoized } from '@codegenie/contracts';
import { folderOf, foldersUpFrom } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { SourceSet } from './source-sets.ts';
import type { Tree } from './tree.ts';

/** The place of a module on a source set's class path, if a build file puts it there. */
export type PlaceOnClassPath = (from: SourceSet, module: string) => number | undefined;

/** Build files only decide between the copies of a class, so most repositories need none read. */
export async function readDependencies(source: Source, tree: Tree): Promise<PlaceOnClassPath> {
  if (!hasRivalModules(tree)) return () => undefined;
  const projects = groupBy(await readProjects(source), ({ path }) => path);
  const projectOf = memoized(
    (module: string) => foldersUpFrom(module).find((folder) => projects.has(folder)) ?? '',
  );
  const needsOf = (project: string, withTests: boolean): string[] =>
    (projects.get(project) ?? [])
      .flatMap(({ dependencies }) => dependencies)
      .flatMap(({ local, scope }) =>
        local && (withTests || scope !== 'dev') ? folderOf(local) : [],
      );

  const classPathOf = memoized(({ module, isTest }: SourceSet) => {
    const own = projectOf(module);
    // The set grows while it is walked.
    const reached = new Set(needsOf(own, isTest));
    for (const project of reached) for (const need of needsOf(project, false)) reached.add(need);
    return new Map([...reached].map((project, place) => [project, place]));
  });
  return (from, module) => classPathOf(from).get(projectOf(module));
}

function hasRivalModules({ packages }: Tree): boolean {
  const areRivals = (parts: readonly { readonly set: SourceSet }[]): boolean =>
    new Set(parts.filter(({ set }) => set.isShared).map(({ set }) => set.module)).size > 1;
  return [...packages.values()].some(
    ({ parts, duplicates }) => parts.length > 1 && areRivals(parts) && duplicates().some(areRivals),
  );
}

async function readProjects(source: Source) {
  const has = (pattern: RegExp): boolean => source.files.some((path) => pattern.test(path));
  const maven = has(/pom\.xml$/) && (await import('@codegenie/formats/maven-links'));
  const gradle = has(/\.gradle(?:\.kts)?$/) && (await import('@codegenie/formats/gradle-links'));
  return [
    ...(maven ? await maven.readMavenLinks(source) : []),
    ...(gradle ? await gradle.readGradleLinks(source) : []),
  ];
}
