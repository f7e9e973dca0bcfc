import { at, entries, isFields, keys, text } from '../../syntax/fields.ts';
import { parseToml } from '../../syntax/toml.ts';
import { versionText } from '../version-text.ts';
import { hatchRequirements, hatchTasks } from './hatch.ts';
import { importRootsInToml } from './import-roots.ts';
import {
  type Declared,
  declareAll,
  type Installer,
  MYPY_TARGET_KEYS,
  type PythonManifest,
  type Script,
} from './manifest.ts';
import { optionalGroups, poetryRequirements } from './poetry.ts';
import { normalizeName } from './requirement.ts';
import { tasksIn } from './tasks.ts';
import { uvSettings } from './uv.ts';

/* https://packaging.python.org/en/latest/specifications/pyproject-toml/ */

/** The backends whose module is not named as their package is. */
const BACKENDS = new Map([
  ['poetry', 'poetry-core'],
  ['pdm', 'pdm-backend'],
  ['mesonpy', 'meson-python'],
]);

export async function parsePyproject(content: string, path: string): Promise<PythonManifest> {
  const toml = await parseToml(content);
  const tool = at(toml, 'tool');
  const field = (key: string): string | undefined =>
    text(at(toml, 'project', key)) ?? text(at(tool, 'poetry', key));
  const installer = installerOf(tool);
  return {
    path,
    kind: kindOf(toml, installer),
    name: field('name'),
    // That plugin replaces a placeholder with a version from git.
    version: at(tool, 'poetry-dynamic-versioning', 'enable') ? undefined : field('version'),
    description: field('description'),
    python: versionText(field('requires-python') ?? at(tool, 'poetry', 'dependencies', 'python')),
    backend: backendOf(toml),
    installer,
    requirements: requirementsOf(toml, path),
    scripts: scriptsOf(toml),
    tasks: [
      ...tasksIn(at(tool, 'poe', 'tasks'), 'poe'),
      ...tasksIn(at(tool, 'pdm', 'scripts'), 'pdm'),
      ...hatchTasks(at(tool, 'hatch')),
    ],
    configures: keys(tool),
    hasMypyTargets: MYPY_TARGET_KEYS.some((key) => at(tool, 'mypy', key)),
    optionalGroups: optionalGroups(at(tool, 'poetry')),
    uv: uvSettings(toml, path),
    importRoots: importRootsInToml(tool, path),
  };
}

function kindOf(toml: unknown, installer: Installer | undefined): PythonManifest['kind'] {
  const isPackage =
    at(toml, 'tool', 'uv', 'package') ??
    at(toml, 'tool', 'poetry', 'package-mode') ??
    at(toml, 'tool', 'pdm', 'distribution');
  if (isPackage === false) return 'environment';
  if (isPackage || at(toml, 'build-system') || at(toml, 'tool', 'poetry', 'name')) return 'library';
  const hasDependencies = at(toml, 'project') ?? at(toml, 'dependency-groups') ?? installer;
  return hasDependencies ? 'environment' : 'settings';
}

/** Poetry, PDM and Hatch also make build backends, whose settings say nothing of the installer. */
function installerOf(tool: unknown): Installer | undefined {
  const hasBeyond = (name: string, others: readonly string[]): boolean =>
    keys(at(tool, name)).some((key) => !others.includes(key));
  if (hasBeyond('poetry', ['packages', 'include', 'exclude'])) return 'poetry';
  if (hasBeyond('uv', ['pip', 'build-backend'])) return 'uv';
  if (hasBeyond('pdm', ['build', 'version'])) return 'pdm';
  return at(tool, 'hatch', 'envs') ? 'hatch' : undefined;
}

function backendOf(toml: unknown): string | undefined {
  const [module] = text(at(toml, 'build-system', 'build-backend'))?.split(/[.:]/) ?? [];
  return module && (BACKENDS.get(module) ?? normalizeName(module));
}

/**
 * A group that includes another adds nothing here: each requirement is listed where it is written.
 */
function requirementsOf(toml: unknown, path: string): Declared[] {
  const tool = at(toml, 'tool');
  const sets = (table: unknown, kind: 'extra' | 'group', only?: Installer): Declared[] =>
    entries(table).flatMap(([name, specifiers]) =>
      declareAll(specifiers, path, { kind, name: normalizeName(name), only }),
    );
  const standard = [
    ...declareAll(at(toml, 'project', 'dependencies'), path),
    ...sets(at(toml, 'project', 'optional-dependencies'), 'extra'),
  ];
  return [
    ...poetryRequirements(at(tool, 'poetry'), path, standard),
    ...sets(at(toml, 'dependency-groups'), 'group'),
    ...sets({ dev: at(tool, 'uv', 'dev-dependencies') }, 'group', 'uv'),
    ...sets(at(tool, 'pdm', 'dev-dependencies'), 'group', 'pdm'),
    ...hatchRequirements(at(tool, 'hatch'), path),
    ...declareAll(at(toml, 'build-system', 'requires'), path).map(
      (requirement): Declared => ({ ...requirement, scope: 'build' }),
    ),
  ];
}

function scriptsOf(toml: unknown): Script[] {
  return [
    at(toml, 'project', 'scripts'),
    at(toml, 'project', 'gui-scripts'),
    at(toml, 'tool', 'poetry', 'scripts'),
  ]
    .flatMap(entries)
    .flatMap(([name, value]) => {
      const target = text(isFields(value) ? (value.reference ?? value.callable) : value);
      return target ? [{ name, target }] : [];
    });
}
