import { unique } from '@codegenie/contracts';
import { folderOf, nameOf } from '../../paths.ts';
import { at, entries, isFields, keys, list, texts } from '../../syntax/fields.ts';
import { pathFrom } from '../membership.ts';
import type { IniSection } from './ini.ts';

/** The settings under `[tool]` that are a folder of top-level packages, or a list of such. */
const ROOT_SETTINGS = [
  ['setuptools', 'packages', 'find', 'where'],
  ['maturin', 'python-source'],
  ['pdm', 'build', 'package-dir'],
  ['uv', 'build-backend', 'module-root'],
  ['pytest', 'ini_options', 'pythonpath'],
  ['pytest', 'pythonpath'],
];

export function importRootsInToml(tool: unknown, path: string): string[] {
  const hatch = at(tool, 'hatch', 'build');
  return fromRoot(path, [
    ...entries(at(tool, 'setuptools', 'package-dir')).flatMap(([name, folder]) =>
      texts(folder).flatMap((one) => rootOfPackageDir(name, one)),
    ),
    ...list(at(tool, 'poetry', 'packages')).flatMap((one) => texts(at(one, 'from'))),
    ...[at(hatch, 'targets', 'wheel'), hatch].flatMap(hatchRoots),
    ...ROOT_SETTINGS.flatMap((setting) => texts(at(tool, ...setting))),
  ]);
}

export function importRootsInIni(
  sections: ReadonlyMap<string, IniSection>,
  path: string,
): string[] {
  const linesOf = (section: string, key: string): readonly string[] =>
    sections.get(section)?.get(key) ?? [];
  return fromRoot(path, [
    ...linesOf('options', 'package_dir').flatMap((line) => {
      const [name = '', folder = ''] = line.split('=').map((part) => part.trim());
      return rootOfPackageDir(name, folder);
    }),
    ...linesOf('options.packages.find', 'where'),
    ...['pytest', 'tool:pytest']
      .flatMap((section) => linesOf(section, 'pythonpath'))
      .flatMap((line) => line.split(/\s+/)),
  ]);
}

/** The empty name stands for every package. A package renamed by the build has no root. */
function rootOfPackageDir(name: string, folder: string): string[] {
  if (name === '') return [folder];
  return nameOf(folder) === name ? [folderOf(folder)] : [];
}

/** `sources` lists the prefixes that the build strips, or maps each to what replaces it. */
function hatchRoots(build: unknown): string[] {
  const sources = at(build, 'sources');
  const stripped = isFields(sources)
    ? keys(sources).filter((prefix) => sources[prefix] === '')
    : texts(sources);
  return [...stripped, ...texts(at(build, 'packages')).map(folderOf)];
}

function fromRoot(path: string, folders: readonly string[]): string[] {
  return unique(folders.map((folder) => pathFrom(path, folder)));
}
