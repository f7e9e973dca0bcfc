import { compareText } from '@codegenie/contracts';
import type { Command } from '../../command.ts';
import { foldersUpFrom, resolvePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { Package, Project } from '../package.ts';
import { dependenciesOf, type Links, linksOf } from './dependencies.ts';
import { entryPointsOf } from './entry-points.ts';
import { findInstallations, type Installation, manifestsOf } from './installations.ts';
import type { PackageJson } from './package-json.ts';
import { memberCommands, scriptCommands } from './scripts.ts';
import { orchestratorsIn, runtimesOf } from './tools.ts';

/** The tools that read their configuration from a field of package.json. */
const TOOL_BY_FIELD = [
  ['ava', 'ava'],
  ['babel', 'babel'],
  ['c8', 'c8'],
  ['commitlint', 'commitlint'],
  ['eslintConfig', 'eslint'],
  ['jest', 'jest'],
  ['lint-staged', 'lint-staged'],
  ['mocha', 'mocha'],
  ['nx', 'nx'],
  ['nyc', 'nyc'],
  ['prettier', 'prettier'],
  ['stylelint', 'stylelint'],
  ['tap', 'tap'],
  ['xo', 'xo'],
] as const;

export async function readProject(source: Source): Promise<Project> {
  const installations = await findInstallations(source);
  const byFolder = new Map(installations.flatMap(manifestsOf).map((one) => [one.folder, one]));
  // Where two workspaces hold a package, the inner one comes later and keeps it.
  const packages = new Map<string, Package>();
  for (const installation of installations) {
    const links = await linksOf(installation, byFolder);
    for (const manifest of manifestsOf(installation)) {
      packages.set(manifest.path, packageOf(source, manifest, links));
    }
  }
  return {
    workspaces: installations.flatMap(({ workspace }) => workspace ?? []),
    packages: [...packages.values()].sort((a, b) => compareText(a.path, b.path)),
  };
}

function packageOf(source: Source, manifest: PackageJson, links: Links): Package {
  const { name, version, description } = manifest;
  const { folder, root, members, manager, workspace } = links.installation;
  const install = manifest === root ? [installCommand(source, links.installation)] : [];
  const configures = TOOL_BY_FIELD.filter(([field]) => manifest.fields[field]).map(
    ([, tool]) => tool,
  );
  return {
    ecosystem: 'npm',
    ...(name && { name }),
    ...(version && { version }),
    ...(description && { description }),
    path: manifest.folder,
    manifest: manifest.path,
    ...(workspace && { workspace: workspace.source }),
    tools: [manager, ...orchestratorsIn(source, folder)],
    runtimes: runtimesOf(manifest),
    dependencies: dependenciesOf(manifest, links),
    commands: [
      ...install,
      ...scriptCommands(manifest, manager.name),
      ...(manifest === root ? memberCommands(root, members, manager.name) : []),
    ],
    entryPoints: entryPointsOf(manifest),
    ...(configures.length > 0 && { configures }),
  };
}

function installCommand(source: Source, { folder, manager }: Installation): Command {
  // pnpm would otherwise install the workspace above, which does not list this package.
  const nearest = foldersUpFrom(folder).find((above) =>
    source.has(resolvePath(above, 'pnpm-workspace.yaml')),
  );
  const isBelowWorkspace = manager.name === 'pnpm' && nearest !== undefined && nearest !== folder;
  const command = `${manager.name} install${isBelowWorkspace ? ' --ignore-workspace' : ''}`;
  return { purpose: 'install', command, source: manager.source };
}
