import { compareText, groupBy } from '@codegenie/contracts';
import { folderOf, foldersUpFrom, nameOf, resolvePath } from '../../paths.ts';
import { isForeign } from '../../place.ts';
import type { Parser, Source } from '../../source.ts';
import { manifestsMatching, ownFilesNamed } from '../membership.ts';
import { djangoScripts, isMainScript } from './django.ts';
import { parseHatchToml } from './hatch.ts';
import type { PythonManifest } from './manifest.ts';
import { parsePipfile } from './pipfile.ts';
import { parsePyproject } from './pyproject.ts';
import {
  homeOf,
  isConstraintsFile,
  isDevFile,
  parseRequirementsFile,
  REQUIREMENTS_FILES,
  type RequirementsFile,
} from './requirements-file.ts';
import { parseSetupCfg, parseToolIni } from './setup-cfg.ts';
import { parseSetupPy } from './setup-py.ts';

/** All the files that describe the project in one folder. */
export interface PythonProject {
  readonly folder: string;
  /** The file that stands for the project. */
  readonly manifest: string;
  /** Where two give the same field, the first counts. */
  readonly manifests: readonly PythonManifest[];
  /** The main ones come before those for development. */
  readonly requirementsFiles: readonly RequirementsFile[];
  /** The pyproject.toml of its uv workspace, which may be its own. */
  readonly root: PythonManifest | undefined;
  /** Django's manage.py. */
  readonly manage: string | undefined;
}

type Parsers = readonly (readonly [string, Parser<PythonManifest | undefined>])[];

const OTHER_MANIFESTS: Parsers = [
  ['setup.cfg', parseSetupCfg],
  ['setup.py', parseSetupPy],
  ['Pipfile', parsePipfile],
];

const SETTINGS: Parsers = [
  ['hatch.toml', parseHatchToml],
  ['tox.ini', parseToolIni],
  ['mypy.ini', parseToolIni],
  ['.mypy.ini', parseToolIni],
];

export const LAYOUT_FILES = [
  '**/pyproject.toml',
  ...[...OTHER_MANIFESTS, ...SETTINGS].map(([name]) => `**/${name}`),
  ...REQUIREMENTS_FILES,
  '**/manage.py',
];

export async function readPythonProjects(source: Source): Promise<PythonProject[]> {
  const { pyprojects, roots } = await readPyprojects(source);
  const all = [...pyprojects];
  for (const [name, parse] of OTHER_MANIFESTS) {
    all.push(...(await source.readAll(ownFilesNamed(source, name), parse)));
  }
  const manifests = groupBy(all, ({ path }) => folderOf(path));
  const requirementsFiles = await readRequirementsFiles(source);
  const identities = identitiesByFolder(all, requirementsFiles);
  const filesByOwner = groupBy(requirementsFiles, ({ path }) => ownerOf(homeOf(path), identities));
  const manages = groupBy(await djangoScripts(source, ownFilesNamed(source, 'manage.py')), (path) =>
    ownerOf(folderOf(path), identities),
  );
  const projects: PythonProject[] = [];
  for (const [folder, manifest] of identities) {
    projects.push({
      folder,
      manifest,
      manifests: [...(manifests.get(folder) ?? []), ...(await readSettings(source, folder))],
      requirementsFiles: filesByOwner.get(folder) ?? [],
      root: roots.get(resolvePath(folder, 'pyproject.toml')),
      manage: manages.get(folder)?.find((path) => isMainScript(folder, path)),
    });
  }
  return projects.sort((a, b) => compareText(a.manifest, b.manifest));
}

async function readPyprojects(
  source: Source,
): Promise<{ pyprojects: PythonManifest[]; roots: Map<string, PythonManifest> }> {
  const own = await source.readAll(ownFilesNamed(source, 'pyproject.toml'), parsePyproject);
  const roots = new Map<string, PythonManifest>();
  for (const root of own) {
    for (const member of membersOf(source, root)) {
      if (member === root.path || !roots.has(member)) roots.set(member, root);
    }
  }
  const listed = await source.readAll([...roots.keys()].filter(isForeign), parsePyproject);
  return { pyprojects: [...own, ...listed], roots };
}

function membersOf(source: Source, { path, uv }: PythonManifest): string[] {
  if (!uv?.workspace) return [];
  const matching = (globs: readonly string[]): string[] =>
    manifestsMatching(source, path, globs, 'pyproject.toml');
  const excluded = new Set(matching(uv.workspace.exclude));
  return [path, ...matching(uv.workspace.members).filter((member) => !excluded.has(member))];
}

function readRequirementsFiles(source: Source): Promise<RequirementsFile[]> {
  const rankOf = (path: string): number =>
    Number(isDevFile(path)) * 2 + Number(nameOf(path) !== 'requirements.txt');
  const paths = source
    .matching(REQUIREMENTS_FILES)
    .filter(
      (path) => !isForeign(resolvePath(homeOf(path), nameOf(path))) && !isConstraintsFile(path),
    )
    .sort((a, b) => rankOf(a) - rankOf(b));
  return source.readAll(paths, parseRequirementsFile);
}

/** The folders that are projects, each with the file that stands for it. */
function identitiesByFolder(
  manifests: readonly PythonManifest[],
  requirementsFiles: readonly RequirementsFile[],
): Map<string, string> {
  const identities = new Map<string, string>();
  const defining = manifests.filter(({ kind }) => kind !== 'settings');
  for (const { path } of [...defining.filter(({ name }) => name), ...defining]) {
    if (!identities.has(folderOf(path))) identities.set(folderOf(path), path);
  }
  for (const { path } of requirementsFiles) {
    // A file such as docs/requirements.txt serves the project above it, if there is one.
    const isServing = isDevFile(path) && ownerOf(homeOf(path), identities) !== undefined;
    if (!isServing && !identities.has(homeOf(path))) identities.set(homeOf(path), path);
  }
  return identities;
}

function ownerOf(folder: string, identities: ReadonlyMap<string, string>): string | undefined {
  return foldersUpFrom(folder).find((above) => identities.has(above));
}

async function readSettings(source: Source, folder: string): Promise<PythonManifest[]> {
  const settings: PythonManifest[] = [];
  for (const [name, parse] of SETTINGS) {
    settings.push(...(await source.readAll([resolvePath(folder, name)], parse)));
  }
  return settings;
}
