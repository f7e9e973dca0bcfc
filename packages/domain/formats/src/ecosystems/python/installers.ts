import type { Source } from '../../source.ts';
import { fileIn } from '../membership.ts';
import type { Tool } from '../package.ts';
import type { PythonProject } from './layout.ts';
import type { Installer, Selection } from './manifest.ts';

export interface InstallerInUse extends Tool {
  readonly name: Installer;
}

const LOCKFILES = [
  ['uv.lock', 'uv'],
  ['poetry.lock', 'poetry'],
  ['pdm.lock', 'pdm'],
] as const;

export const INSTALLER_FILES = LOCKFILES.map(([name]) => `**/${name}`);

/** A workspace decides first, then a lockfile, then an installer's own settings. */
export function installerOf(source: Source, project: PythonProject): InstallerInUse {
  const { folder, root, manifests, manifest } = project;
  if (root) return { name: 'uv', source: root.path };
  const configured = manifests.flatMap(({ installer, path }) =>
    installer ? [{ name: installer, source: path }] : [],
  );
  const locked = LOCKFILES.flatMap(([name, installer]) => {
    const lockfile = fileIn(source, folder, name);
    return lockfile ? [{ name: installer, source: lockfile }] : [];
  });
  return locked[0] ?? configured[0] ?? { name: 'pip', source: manifest };
}

/** The words that run a program in the project's environment. With pip, that is the active one. */
export function runWords(installer: string | undefined): string[] {
  return installer && installer !== 'pip' ? [installer, 'run'] : [];
}

/** The words that install a selection, or none where the plain install covers it. */
export function installWords(
  installer: Installer,
  { kind, name }: Selection,
  { manifests }: PythonProject,
): string[] {
  if (kind === 'environment') return [];
  if (installer === 'poetry' && kind === 'extra') return ['poetry', 'install', '--extras', name];
  if (installer === 'poetry' && kind === 'group') {
    const isOptional = manifests.some(({ optionalGroups }) => optionalGroups?.includes(name));
    return isOptional ? ['poetry', 'install', '--with', name] : [];
  }
  if (installer === 'pdm' && kind === 'extra') return ['pdm', 'install', '--group', name];
  return ['pdm', 'pipenv'].includes(installer) && kind === 'group' ? [] : pipWords(kind, name);
}

function pipWords(kind: Selection['kind'], name: string): string[] {
  if (kind === 'extra') return ['pip', 'install', '-e', `.[${name}]`];
  return ['pip', 'install', kind === 'group' ? '--group' : '-r', name];
}
