import { groupBy } from '@codegenie/contracts';
import type { Source } from '../../source.ts';
import { SPRING_BOOT, withBootVersion } from '../jvm/spring-boot.ts';
import { type BuildTool, type Launcher, readWrappers } from '../jvm/wrapper.ts';
import type { Package, Project } from '../package.ts';
import { type Build, readBuilds } from './builds.ts';
import { commandsOf, tasksOf } from './commands.ts';
import { configurationReader } from './configuration.ts';
import { type Declared, declare, javaRuntime, mainClassesOf } from './declarations.ts';
import { type DependencyContext, dependenciesOf } from './dependencies.ts';
import { pluginVersion } from './plugins.ts';
import { projectFinder } from './references.ts';

const GRADLE: BuildTool = {
  name: 'gradle',
  program: 'gradle',
  script: 'gradlew',
  properties: 'gradle/wrapper/gradle-wrapper.properties',
};

export async function readGradleProject(source: Source): Promise<Project> {
  const builds = await readBuilds(source);
  if (builds.length === 0) return { workspaces: [], packages: [] };
  const launcherFor = await readWrappers(source, GRADLE);
  const configurationOf = configurationReader(source);
  const declared: Declared[] = [];
  for (const build of builds) {
    for (const project of build.projects) {
      declared.push(declare(build, project, await configurationOf(build, project)));
    }
  }

  const byFolder = groupBy(declared, ({ build }) => build.folder);
  const packages = [...byFolder.values()].flatMap((projects) => {
    const included = projects[0].build.includedBuilds.flatMap(
      (folder) => byFolder.get(folder) ?? [],
    );
    return packagesOf(projects, included, launcherFor);
  });
  const workspaces = builds
    .filter(isWorkspace)
    .map(({ folder, path }) => ({ tool: 'gradle', path: folder, source: path }));
  return { workspaces, packages };
}

function isWorkspace({ projects, includedBuilds }: Build): boolean {
  return projects.length > 1 || includedBuilds.length > 0;
}

function packagesOf(
  projects: readonly Declared[],
  included: readonly Declared[],
  launcherFor: (folder: string, manifest: string) => Launcher,
): Package[] {
  const finders = projectFinders(projects, included);
  const tasks = projects.map((project) => ({ id: project.id, tasks: tasksOf(project) }));
  const sharedBootVersion = pluginVersion(projects[0]?.statements ?? [], SPRING_BOOT);

  return projects.map((project) => {
    const { build, folder, manifest, statements, values } = project;
    const { tool, program } = launcherFor(folder, manifest);
    const prefix = project.id === ':' ? ':' : `${project.id}:`;
    const below = tasks.filter(({ id }) => id.startsWith(prefix)).flatMap((one) => one.tasks);
    const commands = commandsOf(project, below, program);
    return {
      ecosystem: 'maven',
      name: project.fullName,
      version: project.version,
      description: project.description,
      path: folder,
      manifest,
      workspace: isWorkspace(build) ? build.path : undefined,
      tools: [tool],
      runtimes: javaRuntime(project),
      dependencies: withBootVersion(
        dependenciesOf(statements, {
          manifest,
          values,
          catalogs: build.catalogs,
          ...finders,
        }),
        pluginVersion(statements, SPRING_BOOT) ?? sharedBootVersion,
      ),
      plugins: project.plugins,
      commands,
      entryPoints: mainClassesOf(
        project,
        commands.find(({ purpose }) => purpose === 'run')?.command,
      ),
    };
  });
}

function projectFinders(
  projects: readonly Declared[],
  included: readonly Declared[],
): Pick<DependencyContext, 'project' | 'substitute'> {
  const find = projectFinder(projects);
  const substitutes = new Map(included.map(({ fullName, manifest }) => [fullName, manifest]));
  return {
    project(reference) {
      const found = find(reference);
      return found && { name: found.fullName ?? found.id, local: found.manifest };
    },
    substitute: (name) => substitutes.get(name),
  };
}
