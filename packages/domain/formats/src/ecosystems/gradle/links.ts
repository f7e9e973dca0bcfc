import type { Source } from '../../source.ts';
import type { LinkedProject } from '../jvm/linked-project.ts';
import { readBuilds } from './builds.ts';
import { configurationReader } from './configuration.ts';
import { declaresDependency, namesProject, operandsOf, scopeIn } from './dependencies.ts';
import { projectFinder } from './references.ts';

/** The dependencies among the projects of each build, much sooner than their whole description. */
export async function readGradleLinks(source: Source): Promise<LinkedProject[]> {
  const configurationOf = configurationReader(source);
  const linked: LinkedProject[] = [];
  for (const build of await readBuilds(source)) {
    const find = projectFinder(build.projects);
    for (const project of build.projects) {
      const { statements } = await configurationOf(build, project);
      const dependencies = statements.filter(declaresDependency).flatMap((statement) =>
        operandsOf(statement)
          .filter(namesProject)
          .map(({ token }) => ({ local: find(token.text)?.manifest, scope: scopeIn(statement) })),
      );
      linked.push({ path: project.folder, dependencies });
    }
  }
  return linked;
}
