import { at } from '../../syntax/fields.ts';
import { parseToml } from '../../syntax/toml.ts';
import { versionText } from '../version-text.ts';
import { declare, type PythonManifest } from './manifest.ts';
import { requirementTable } from './poetry.ts';
import { tasksIn } from './tasks.ts';

/* https://pipenv.pypa.io/en/latest/pipfile.html */

export async function parsePipfile(content: string, path: string): Promise<PythonManifest> {
  const toml = await parseToml(content);
  const requires = at(toml, 'requires');
  return {
    path,
    kind: 'environment',
    installer: 'pipenv',
    python: versionText(at(requires, 'python_full_version') ?? at(requires, 'python_version')),
    requirements: [
      ...requirementTable(at(toml, 'packages'), path).map((one) => declare(one, path)),
      ...requirementTable(at(toml, 'dev-packages'), path).map((one) =>
        declare(one, path, { kind: 'group', name: 'dev', only: 'pipenv' }),
      ),
    ],
    tasks: tasksIn(at(toml, 'scripts'), 'pipenv'),
  };
}
