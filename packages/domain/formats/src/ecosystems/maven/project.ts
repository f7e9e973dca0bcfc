import { unique } from '@codegenie/contracts';
import { folderOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { at } from '../../syntax/fields.ts';
import { type BuildTool, readWrappers } from '../jvm/wrapper.ts';
import type { Dependency, Package, Project } from '../package.ts';
import { commandsOf, hasCode } from './commands.ts';
import { dependenciesOf, importedBoms } from './dependencies.ts';
import { type FindModel, type Model, modelFinder, parentPathOf, toModels } from './model.ts';
import { javaRuntime, mainClassesOf, pluginsOf } from './plugins.ts';
import { readMembers } from './reactor.ts';

const MAVEN: BuildTool = {
  name: 'maven',
  program: 'mvn',
  script: 'mvnw',
  properties: '.mvn/wrapper/maven-wrapper.properties',
};

export async function readMavenProject(source: Source): Promise<Project> {
  const models = toModels(await readMembers(source));
  if (models.length === 0) return { workspaces: [], packages: [] };
  const launcherFor = await readWrappers(source, MAVEN);
  const findModel = modelFinder(models);
  const roots = new Set(models.filter(({ modules }) => modules.length > 0).map(({ root }) => root));
  const resolved = models.map((model) => ({
    model,
    dependencies: dependenciesOf(model, findModel),
  }));
  const needs = new Map(
    resolved.map(({ model, dependencies }) => [
      model.pom.path,
      needsOf(model, dependencies, findModel),
    ]),
  );

  const packages = resolved.map(({ model, dependencies }): Package => {
    const manifest = model.pom.path;
    const { tool, program } = launcherFor(folderOf(manifest), manifest);
    return {
      ecosystem: 'maven',
      name: model.artifact?.name,
      version: model.artifact?.range,
      description: model.resolve(at(model.pom.project, 'description'))?.replace(/\s+/g, ' '),
      path: folderOf(manifest),
      manifest,
      workspace: roots.has(model.root) ? model.root : undefined,
      tools: [tool],
      runtimes: javaRuntime(model),
      dependencies,
      plugins: unique(pluginsOf(model).map(({ name }) => name)),
      commands: commandsOf(model, program, (path) => needs.get(path) ?? []),
      entryPoints: hasCode(model) ? mainClassesOf(model) : [],
    };
  });
  return {
    workspaces: [...roots].map((root) => ({ tool: 'maven', path: folderOf(root), source: root })),
    packages,
  };
}

/** The files of the projects that Maven would otherwise look for in a registry. */
function needsOf(
  model: Model,
  dependencies: readonly Dependency[],
  findModel: FindModel,
): string[] {
  const parents = model.lineage.slice(1).filter((parent, index) => {
    const child = model.lineage[index];
    return child && parentPathOf(child) !== parent.path;
  });
  return [
    ...dependencies.flatMap(({ local }) => local ?? []),
    ...importedBoms(model, findModel).map(({ pom }) => pom.path),
    ...parents.map(({ path }) => path),
  ];
}
