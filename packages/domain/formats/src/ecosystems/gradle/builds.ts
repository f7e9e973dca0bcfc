import { compareText } from '@codegenie/contracts';
import { depthOf, folderOf, foldersUpFrom, nameOf, resolvePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { type Properties, parseProperties } from '../jvm/properties.ts';
import { fileIn, ownFilesNamed } from '../membership.ts';
import { type Catalog, type Catalogs, namedCatalogs, parseCatalog } from './catalog.ts';
import { parseScript } from './script.ts';
import { type Include, type Settings, toSettings } from './settings.ts';

export interface GradleProject extends Include {
  /** Its build script. A root project with none goes by the settings script. */
  readonly manifest: string;
  readonly properties: Properties;
}

/** What one settings script, or one build script without any, makes Gradle build. */
export interface Build {
  readonly path: string;
  readonly folder: string;
  readonly projects: readonly GradleProject[];
  readonly includedBuilds: readonly string[];
  readonly catalogs: Catalogs;
}

export const SETTINGS_NAMES = ['settings.gradle', 'settings.gradle.kts'];
export const SCRIPT_NAMES = ['build.gradle', 'build.gradle.kts'];

export async function readBuilds(source: Source): Promise<Build[]> {
  const builds: Build[] = [];
  const claimed = new Set<string>();
  const add = async (path: string, settings: Settings): Promise<void> => {
    const projects = await projectsOf(source, path, settings, claimed);
    const catalogs = await readCatalogs(source, settings);
    builds.push({
      path,
      folder: folderOf(path),
      projects,
      includedBuilds: settings.includedBuilds,
      catalogs,
    });
  };

  const paths = new Set(ownFiles(source, SETTINGS_NAMES));
  for (const path of paths) {
    const settings = toSettings((await source.read(path, parseScript)) ?? [], path);
    await add(path, settings);
    for (const folder of settings.includedBuilds) {
      const included = firstIn(source, folder, SETTINGS_NAMES);
      if (included) paths.add(included);
    }
  }
  for (const path of ownFiles(source, SCRIPT_NAMES)) {
    if (!claimed.has(folderOf(path))) await add(path, unlistedSettings(source, path));
  }
  return builds;
}

/** The folder of the nearest settings script, which is where Gradle looks for it. */
export function buildFolderOf(source: Source, folder: string): string | undefined {
  return foldersUpFrom(folder).find((above) => firstIn(source, above, SETTINGS_NAMES));
}

/**
 * A script that no literal `include` names may have a computed one, and so the catalog above it.
 */
function unlistedSettings(source: Source, path: string): Settings {
  const own = toSettings([], path);
  const above = resolvePath(
    buildFolderOf(source, folderOf(path)) ?? '.',
    'gradle/libs.versions.toml',
  );
  return source.has(own.catalogs.get('libs') ?? '')
    ? own
    : { ...own, catalogs: new Map([['libs', above]]) };
}

/** Adds the projects' folders to `claimed`, so that each belongs to one build. */
async function projectsOf(
  source: Source,
  path: string,
  settings: Settings,
  claimed: Set<string>,
): Promise<GradleProject[]> {
  const propertiesIn = async (folder: string): Promise<Properties> =>
    (await source.read(resolvePath(folder, 'gradle.properties'), parseProperties)) ?? new Map();
  const shared = await propertiesIn(folderOf(path));
  const projects: GradleProject[] = [];
  for (const project of settings.projects) {
    const isRoot = project.id === ':';
    const manifest = scriptOf(source, project, settings) ?? (isRoot ? path : undefined);
    if (!manifest || claimed.has(project.folder)) continue;
    claimed.add(project.folder);
    const properties = isRoot
      ? shared
      : new Map([...shared, ...(await propertiesIn(project.folder))]);
    projects.push({ ...project, manifest, properties });
  }
  return projects;
}

function scriptOf(source: Source, project: Include, settings: Settings): string | undefined {
  const stems = settings.renamesScripts ? [project.name, nameOf(project.folder)] : [];
  const renamed = stems.flatMap((stem) => [`${stem}.gradle`, `${stem}.gradle.kts`]);
  const names = project.buildFileName ? [project.buildFileName] : [...SCRIPT_NAMES, ...renamed];
  return firstIn(source, project.folder, names);
}

async function readCatalogs(source: Source, settings: Settings): Promise<Catalogs> {
  const catalogs = new Map<string, Catalog>();
  for (const [name, path] of settings.catalogs) {
    const catalog = await source.read(path, parseCatalog);
    if (catalog) catalogs.set(name, catalog);
  }
  return namedCatalogs(catalogs);
}

function ownFiles(source: Source, names: readonly string[]): string[] {
  return names
    .flatMap((name) => ownFilesNamed(source, name))
    .sort((a, b) => depthOf(a) - depthOf(b) || compareText(a, b));
}

function firstIn(source: Source, folder: string, names: readonly string[]): string | undefined {
  return names.map((name) => fileIn(source, folder, name)).find(Boolean);
}
