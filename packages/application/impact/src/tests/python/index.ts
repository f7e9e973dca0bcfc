import { memoized } from '@codegenie/contracts';
import { childOf, folderOf, foldersUpFrom } from '@codegenie/formats/paths';
import {
  djangoScripts,
  installerOf,
  parsePipfile,
  parsePyproject,
  type Toolchain,
} from '@codegenie/formats/python';
import type { Source } from '@codegenie/formats/source';
import { folderWith, type Repository, type Suite, type SuiteFinder } from '../suite.ts';
import { djangoSuite } from './django.ts';
import { PYTEST_FILES, pytestSuite } from './pytest.ts';

const MANIFESTS = ['pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini', 'Pipfile'];
const PROJECT_FILES = [...MANIFESTS, 'manage.py'];
const TESTS = /(?:^|\/)tests?$/;

export function pythonSuites({ source }: Repository): SuiteFinder {
  const suiteIn = memoized(async (home: string): Promise<Suite> => {
    // pytest finds the settings in a folder of tests from above, where the code can be imported.
    const isOfTests = TESTS.test(home) && present(source, home, PROJECT_FILES).length === 0;
    const folder = isOfTests ? folderOf(home) : home;
    const toolchain = await toolchainOf(source, folder);
    const site = await siteOf(source, folder, toolchain);
    if (site === undefined || (await namesPytest(source, folder)))
      return pytestSuite(folder, toolchain, home);
    return site === folder
      ? djangoSuite(site, toolchain)
      : djangoSuite(site, await toolchainOf(source, site), folder);
  });
  const projectOf = memoized(
    (folder: string) =>
      folderWith(source, folder, [...PYTEST_FILES, ...PROJECT_FILES]) ??
      folderWith(source, folder, ['requirements.txt'])?.replace(TESTS, ''),
  );
  return (path) => suiteIn(projectOf(folderOf(path)) || '.');
}

/** The folder of Django's `manage.py`. An app that is a project of its own is tested by the site around it. */
async function siteOf(
  source: Source,
  folder: string,
  { declared }: Toolchain,
): Promise<string | undefined> {
  const isApp = declared.some(({ name }) => /^django/i.test(name));
  const site = folderWith(source, folder, ['manage.py']);
  if (site === undefined || (site !== folder && !isApp)) return undefined;
  return (await djangoScripts(source, [childOf(site, 'manage.py')])).length > 0 ? site : undefined;
}

function present(source: Source, folder: string, names: readonly string[]): string[] {
  return names.map((name) => childOf(folder, name)).filter((path) => source.has(path));
}

async function namesPytest(source: Source, folder: string): Promise<boolean> {
  const inAny = (names: readonly string[]): string[] =>
    foldersUpFrom(folder).flatMap((above) => present(source, above, names));
  if (inAny([...PYTEST_FILES, 'conftest.py']).length > 0) return true;
  const paths = inAny([...MANIFESTS, 'requirements.txt', 'requirements-dev.txt']);
  return (await source.readAll(paths, (text) => text.includes('pytest'))).includes(true);
}

/** Of the nearest project, with no look at the repository's others. */
async function toolchainOf(source: Source, start: string): Promise<Toolchain> {
  const folder = folderWith(source, start, ['pyproject.toml', 'Pipfile']) ?? start;
  const manifests = [
    ...(await source.readAll([childOf(folder, 'pyproject.toml')], parsePyproject)),
    ...(await source.readAll([childOf(folder, 'Pipfile')], parsePipfile)),
  ];
  const locked = folderWith(source, folder, ['uv.lock']) ?? folder;
  const outer =
    locked === folder
      ? undefined
      : await source.read(childOf(locked, 'pyproject.toml'), parsePyproject);
  const project = {
    folder,
    manifest: manifests[0]?.path ?? folder,
    manifests,
    requirementsFiles: [],
    root: outer?.uv?.workspace && outer,
    manage: undefined,
  };
  return {
    project,
    installer: installerOf(source, project),
    declared: manifests.flatMap(({ requirements = [] }) => requirements),
    isInstalled: false,
  };
}
