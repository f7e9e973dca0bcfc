import { isDefined, unique, uniqueBy } from '@codegenie/contracts';
import { commandLine } from '../../command.ts';
import { folderOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { Dependency, EntryPoint, Package, Project, Tool } from '../package.ts';
import { commandsOf } from './commands.ts';
import { declarationsOf } from './declarations.ts';
import { installerOf, runWords } from './installers.ts';
import { type PythonProject, readPythonProjects } from './layout.ts';
import type { Declared, PythonManifest } from './manifest.ts';
import { normalizeName } from './requirement.ts';
import type { Toolchain } from './toolchain.ts';

/** The repository's other projects, for one that depends on them. */
interface Neighbours {
  readonly byFolder: ReadonlyMap<string, PythonProject>;
  readonly namesByFolder: ReadonlyMap<string, string>;
  /** By `memberKey`. */
  readonly members: ReadonlyMap<string, PythonProject>;
}

export async function readPythonProject(source: Source): Promise<Project> {
  const projects = await readPythonProjects(source);
  const neighbours: Neighbours = {
    byFolder: new Map(projects.map((project) => [project.folder, project])),
    namesByFolder: new Map(projects.map((project) => [project.folder, nameOf(project) ?? ''])),
    members: new Map(projects.map((project) => [memberKey(project, nameOf(project)), project])),
  };
  const roots = unique(projects.map(({ root }) => root?.path).filter(isDefined));
  return {
    workspaces: roots.map((path) => ({ tool: 'uv', path: folderOf(path), source: path })),
    packages: projects.map((project) => toPackage(source, project, neighbours)),
  };
}

function toPackage(source: Source, project: PythonProject, neighbours: Neighbours): Package {
  const installer = installerOf(source, project);
  const toolchain: Toolchain = {
    project,
    installer,
    declared: declarationsOf(project, neighbours.namesByFolder),
    // Only uv leaves a project uninstalled for want of a build backend.
    isInstalled: project.manifests.some(
      ({ kind, name }) => kind === 'library' || (name && installer.name !== 'uv'),
    ),
  };
  const configures = project.manifests.find(({ path }) => path === project.manifest)?.configures;
  return {
    ecosystem: 'pypi',
    name: nameOf(project),
    version: firstWith(project, 'version')?.version,
    description: firstWith(project, 'description')?.description,
    path: project.folder,
    manifest: project.manifest,
    workspace: project.root?.path,
    tools: [installer, ...backendsOf(project)],
    runtimes: runtimesOf(project),
    dependencies: dependenciesOf(toolchain, neighbours),
    commands: commandsOf(source, toolchain),
    entryPoints: entryPointsOf(toolchain),
    configures: configures?.length ? configures : undefined,
  };
}

function firstWith(
  project: PythonProject,
  field: keyof PythonManifest,
): PythonManifest | undefined {
  return project.manifests.find((manifest) => manifest[field] !== undefined);
}

function nameOf(project: PythonProject): string | undefined {
  const name = firstWith(project, 'name')?.name;
  return name && normalizeName(name);
}

function memberKey({ root }: PythonProject, name: string | undefined): string {
  return `${name} ${root?.path}`;
}

function backendsOf(project: PythonProject): Tool[] {
  const manifest = firstWith(project, 'backend');
  return manifest?.backend ? [{ name: manifest.backend, source: manifest.path }] : [];
}

function runtimesOf(project: PythonProject): Tool[] {
  const manifest = firstWith(project, 'python');
  return manifest ? [{ name: 'python', version: manifest.python, source: manifest.path }] : [];
}

/** A package that several groups or platforms ask for is listed once for each scope. */
function dependenciesOf({ project, declared }: Toolchain, neighbours: Neighbours): Dependency[] {
  const ownName = nameOf(project);
  // A project names itself to combine its own extras.
  const others = declared.filter(({ name }) => name !== ownName);
  return uniqueBy(others, ({ name, scope }) => `${name} ${scope}`).map((one) => ({
    name: one.name,
    range: one.range,
    scope: one.scope,
    local: providerOf(one, project, neighbours)?.manifest,
    source: one.source === project.manifest ? undefined : one.source,
  }));
}

/** A workspace's sources apply to each member that has none of its own for that name. */
function providerOf(
  { name, folder }: Declared,
  project: PythonProject,
  { byFolder, members }: Neighbours,
): PythonProject | undefined {
  const origin =
    firstWith(project, 'uv')?.uv?.sources.get(name) ?? project.root?.uv?.sources.get(name);
  if (origin?.member && project.root) return members.get(memberKey(project, name));
  const location = origin?.folder ?? folder;
  return location ? byFolder.get(location) : undefined;
}

function entryPointsOf({ project, installer, isInstalled }: Toolchain): EntryPoint[] {
  return project.manifests.flatMap(({ scripts = [], path }) =>
    scripts.map(({ name, target }) => ({
      kind: 'bin',
      name,
      target,
      command: isInstalled ? commandLine(...runWords(installer.name), name) : undefined,
      source: path,
    })),
  );
}
