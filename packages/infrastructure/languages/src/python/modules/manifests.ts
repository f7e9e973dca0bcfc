import { groupBy } from '@codegenie/contracts';
import { folderOf, nameOf } from '@codegenie/formats/paths';
import {
  normalizeName,
  type PythonManifest,
  parsePyproject,
  parseRequirementsFile,
  parseSetupCfg,
  parseToolIni,
} from '@codegenie/formats/python';
import type { Parser, Source } from '@codegenie/formats/source';
import { configuresPython } from './config-files.ts';

/** What the repository's configuration says about imports. */
export interface Declarations {
  /** The folders that the files in one folder put on the import path. */
  rootsIn(folder: string): readonly string[];
  /** Whether a dependency from elsewhere seems to go by this name in an import. */
  isDependency(name: string): boolean;
}

type Manifest = Pick<PythonManifest, 'path' | 'name' | 'importRoots'> & {
  readonly requirements?: readonly { readonly name: string }[];
};

/** Without one of these a pyproject.toml is not worth loading a TOML parser for. */
const RELEVANT_KEY = /dependenc|package|sources|python-source|module-root|pythonpath/;

const PARSERS = new Map<string, Parser<Manifest | undefined>>([
  [
    'pyproject.toml',
    (text, path) => (RELEVANT_KEY.test(text) ? parsePyproject(text, path) : undefined),
  ],
  ['setup.cfg', parseSetupCfg],
  ['pytest.ini', parseToolIni],
  ['tox.ini', parseToolIni],
]);

export async function readDeclarations(source: Source): Promise<Declarations> {
  const manifests = await source.readAll<Manifest>(
    source.files.filter(configuresPython),
    (text, path) => (PARSERS.get(nameOf(path)) ?? parseRequirementsFile)(text, path),
  );
  const byFolder = groupBy(manifests, ({ path }) => folderOf(path));
  const own = new Set(manifests.map(({ name }) => name && normalizeName(name)));
  const dependencies = new Set(
    manifests
      .flatMap(({ requirements = [] }) => requirements)
      .filter(({ name }) => !own.has(name))
      .flatMap(({ name }) => likelyImportNames(name)),
  );
  return {
    rootsIn: (folder) => byFolder.get(folder)?.flatMap(({ importRoots = [] }) => importRoots) ?? [],
    isDependency: (name) => dependencies.has(normalizeName(name)),
  };
}

/** Only the installed package knows for sure. PyYAML gives `yaml`, and python-dotenv `dotenv`. */
function likelyImportNames(distribution: string): string[] {
  return [distribution, distribution.replace(/^python-|^py(?!test)|-(?:python|py|binary)$/, '')];
}
