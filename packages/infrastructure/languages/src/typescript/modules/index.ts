import { memoized } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { Resolution, ResolveModule } from '@codegenie/graph';
import { type Layout, readLayout } from './layout.ts';
import { resolveSpecifier } from './specifiers.ts';
import type { Project } from './tsconfigs.ts';

type Format = 'import' | 'require';
type Resolvers = Readonly<Record<Format, (specifier: string) => Resolution>>;

/** Reads the repository's package.json and tsconfig files, and resolves imports by them. */
export async function openTypeScriptModules(source: Source): Promise<ResolveModule> {
  const layout = await readLayout(source);

  // The files of one folder and one project share their answers.
  const inProject = memoized((project: Project | undefined) => folderResolvers(layout, project));
  const resolversFor = memoized((from: string) =>
    inProject(layout.projects.owning(from))(folderOf(from)),
  );
  return ({ specifier, isRequire }, from) => {
    // The compiler turns every import in a `.cts` file into `require`.
    const format = isRequire || from.endsWith('.cts') ? 'require' : 'import';
    return resolversFor(from)[format](specifier);
  };
}

function folderResolvers(
  layout: Layout,
  project: Project | undefined,
): (folder: string) => Resolvers {
  const conditionsFor = memoized((format: Format) => conditionsOf(project, format));
  const resolver = (folder: string, format: Format): Resolvers[Format] => {
    const importer = { ...layout, folder, project, conditions: conditionsFor(format) };
    return memoized((specifier) => resolveSpecifier(importer, specifier));
  };
  return memoized((folder) => ({
    import: resolver(folder, 'import'),
    require: resolver(folder, 'require'),
  }));
}

function conditionsOf(project: Project | undefined, format: Format): Set<string> {
  const runtime = project?.moduleResolution === 'bundler' ? [] : ['node'];
  return new Set([format, 'types', 'default', ...runtime, ...(project?.customConditions ?? [])]);
}
