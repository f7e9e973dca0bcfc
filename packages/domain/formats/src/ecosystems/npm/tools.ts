import { resolvePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { at, entries, list, text } from '../../syntax/fields.ts';
import type { Tool } from '../package.ts';
import type { PackageJson } from './package-json.ts';
import { splitDescriptor } from './specifier.ts';

type ToolFiles = readonly (readonly [file: string, tool: string])[];

/** Of several in one folder the first wins: Bun can write a yarn.lock, and npm is run by habit. */
const LOCKFILES: ToolFiles = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['yarn.lock', 'yarn'],
  ['npm-shrinkwrap.json', 'npm'],
  ['package-lock.json', 'npm'],
];

const OWN_SETTINGS: ToolFiles = [
  ['pnpm-workspace.yaml', 'pnpm'],
  ['.yarnrc.yml', 'yarn'],
];

const ORCHESTRATORS: ToolFiles = [
  ['turbo.json', 'turbo'],
  ['turbo.jsonc', 'turbo'],
  ['nx.json', 'nx'],
  ['lerna.json', 'lerna'],
];

export const TOOL_FILES = [...LOCKFILES, ...OWN_SETTINGS, ...ORCHESTRATORS].map(([file]) => file);

export function isPackageManager(name: string): boolean {
  return LOCKFILES.some(([, manager]) => manager === name);
}

/** The package manager that a folder's own files name, if any does. */
export function packageManagerIn(
  source: Source,
  folder: string,
  manifest: PackageJson | undefined,
): Tool | undefined {
  const [byFile] = toolsIn(source, folder, [...LOCKFILES, ...OWN_SETTINGS]);
  if (!manifest) return byFile;
  const declared = [...corepackTools(manifest), ...devEngines(manifest, 'packageManager')];
  const manager = declared.find(({ name }) => isPackageManager(name)) ?? byFile;
  if (!manager || manager.version) return manager;
  const versions = [...versionsUnder(manifest, 'volta'), ...versionsUnder(manifest, 'engines')];
  return versions.find(({ name }) => name === manager.name) ?? manager;
}

export function hasLockfile(source: Source, folder: string): boolean {
  return toolsIn(source, folder, LOCKFILES).length > 0;
}

export function orchestratorsIn(source: Source, folder: string): Tool[] {
  return toolsIn(source, folder, ORCHESTRATORS);
}

export function runtimesOf(manifest: PackageJson): Tool[] {
  return [
    ...versionsUnder(manifest, 'engines'),
    ...devEngines(manifest, 'runtime'),
    ...versionsUnder(manifest, 'volta').filter(({ name }) => name !== 'extends'),
  ].filter(({ name }) => name === 'bun' || !isPackageManager(name));
}

function toolsIn(source: Source, folder: string, files: ToolFiles): Tool[] {
  return files
    .map(([file, name]) => ({ name, source: resolvePath(folder, file) }))
    .filter((tool) => source.has(tool.source));
}

/** `packageManager` is `name@version`, which a `+` and a hash may follow. */
function corepackTools({ fields, path }: PackageJson): Tool[] {
  const { name, specifier } = splitDescriptor(text(fields.packageManager) ?? '');
  return name ? [tool(name, specifier.split('+')[0], path)] : [];
}

function devEngines({ fields, path }: PackageJson, kind: 'runtime' | 'packageManager'): Tool[] {
  return list(at(fields.devEngines, kind)).flatMap((engine) => {
    const name = text(at(engine, 'name'));
    return name ? [tool(name, text(at(engine, 'version')), path)] : [];
  });
}

function versionsUnder({ fields, path }: PackageJson, field: 'engines' | 'volta'): Tool[] {
  return entries(fields[field]).map(([name, version]) => tool(name, text(version), path));
}

function tool(name: string, version: string | undefined, source: string): Tool {
  return version ? { name, version, source } : { name, source };
}
