// https://helm.sh/docs/topics/charts/
import { groupBy, lazy } from '@codegenie/contracts';
import * as z from 'zod';
import { ownFiles } from '../own-files.ts';
import { folderOf, foldersUpFrom, nameOf, resolvePath } from '../paths.ts';
import type { Source } from '../source.ts';
import { at, list, text, texts } from '../syntax/fields.ts';
import { FormatError } from '../syntax/format-error.ts';
import { parseYaml } from '../syntax/yaml.ts';
import { withoutEmpty } from '../without-empty.ts';
import { type DeploymentFormat, optionalText, optionalTexts } from './format.ts';

const CHARTS = ['**/Chart.yaml'];
const VALUES = ['**/*values*.{yml,yaml}'];

const schema = z.object({
  source: z.string(),
  name: z.string(),
  version: optionalText,
  appVersion: optionalText,
  /** Each as `name@version`. */
  dependencies: optionalTexts,
  /** The names of the values files beside the chart. */
  valuesFiles: optionalTexts,
});

type Chart = z.infer<typeof schema>;

export const helm: DeploymentFormat<Chart> = {
  files: [...CHARTS, ...VALUES, '**/requirements.yaml'],
  schema,
  async read(source) {
    const values = lazy(() => groupBy(source.matching(VALUES), folderOf));
    const facts = await source.readAll(ownFiles(source, CHARTS), async (content, path) => {
      const valuesFiles = values().get(folderOf(path))?.map(nameOf);
      return withoutEmpty({ ...(await parseChart(source, content, path)), valuesFiles });
    });
    return { facts };
  },
};

export function isHelmTemplate(source: Source, path: string): boolean {
  return foldersUpFrom(folderOf(path)).some(
    (folder) => nameOf(folder) === 'templates' && source.has(resolvePath(folder, '../Chart.yaml')),
  );
}

async function parseChart(source: Source, content: string, path: string): Promise<Chart> {
  const chart = await parseYaml(content);
  const name = text(at(chart, 'name'));
  if (!name) throw new FormatError('the chart has no name');
  const apiVersion = text(at(chart, 'apiVersion')) ?? 'v1';
  if (!/^v[12]$/.test(apiVersion)) source.warn(path, 'unknown chart apiVersion, read as v2');
  // A v1 chart lists its dependencies in a file of their own.
  const requirements = await source.read(resolvePath(path, '../requirements.yaml'), parseYaml);
  return {
    source: path,
    name,
    version: text(at(chart, 'version')),
    appVersion: text(at(chart, 'appVersion')),
    dependencies: list(at(requirements ?? chart, 'dependencies')).map((dependency) =>
      texts([at(dependency, 'name'), at(dependency, 'version')]).join('@'),
    ),
  };
}
