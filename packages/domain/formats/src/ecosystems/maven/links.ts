import { folderOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { LinkedProject } from '../jvm/linked-project.ts';
import { dependenciesOf } from './dependencies.ts';
import { modelFinder, toModels } from './model.ts';
import { readMembers } from './reactor.ts';

/** The dependencies among the projects, sooner than their whole description. */
export async function readMavenLinks(source: Source): Promise<LinkedProject[]> {
  const models = toModels(await readMembers(source));
  const findModel = modelFinder(models);
  return models.map((model) => ({
    path: folderOf(model.pom.path),
    dependencies: dependenciesOf(model, findModel),
  }));
}
