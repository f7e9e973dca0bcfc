import {
  type LocalPackages,
  parseTsconfig,
  type Tsconfig,
  type TsconfigSettings,
  text,
  withConfigDir,
} from '@codegenie/formats/javascript';
import { folderOf, resolvePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import { targetsFor } from './conditions.ts';
import { splitPackageSpecifier } from './externals.ts';

/** A tsconfig.json or jsconfig.json, with all that it inherits. */
export interface Project extends TsconfigSettings {
  readonly path: string;
  readonly folder: string;
  readonly references: readonly string[];
}

const PROJECT_FILE = /(?:^|\/)[jt]sconfig(?:[.-][\w.-]{1,100})?\.json$/;
const EXTENDS_CONDITIONS = new Set(['node', 'require', 'types', 'default']);

/** By path. */
export async function readProjects(
  source: Source,
  packages: LocalPackages,
): Promise<Map<string, Project>> {
  const read = inheritingReader(source, packages);
  const projects = new Map<string, Project>();
  const paths = new Set(
    source.files.filter((path) => path.endsWith('.json') && PROJECT_FILE.test(path)),
  );
  // The loop also visits the references that it adds, each once.
  for (const path of paths) {
    const config = await read(path);
    if (!config) continue;
    const { references, settings } = config;
    const folder = folderOf(path);
    projects.set(path, { ...withConfigDir(settings, folder), path, folder, references });
    for (const reference of references) paths.add(reference);
  }
  return projects;
}

/** Reads each file once. A base that is absent, as one from a package mostly is, adds nothing. */
function inheritingReader(
  source: Source,
  packages: LocalPackages,
): (path: string) => Promise<Tsconfig | undefined> {
  const done = new Map<string, Tsconfig | undefined>();
  const open = new Set<string>();

  const inherit = async (config: Tsconfig): Promise<Tsconfig> => {
    let inherited: TsconfigSettings = {};
    for (const reference of config.extends) {
      const base = baseCandidates(reference, folderOf(config.path), packages).find(
        (path) => /\.jsonc?$/.test(path) && source.has(path),
      );
      if (base && open.has(base)) source.warn(config.path, '"extends" leads back to this file');
      else if (base) inherited = { ...inherited, ...(await read(base))?.settings };
    }
    return { ...config, settings: { ...inherited, ...config.settings } };
  };

  const read = async (path: string): Promise<Tsconfig | undefined> => {
    if (done.has(path)) return done.get(path);
    open.add(path);
    const config = await source.read(path, parseTsconfig);
    done.set(path, config && (await inherit(config)));
    open.delete(path);
    return done.get(path);
  };
  return read;
}

function baseCandidates(reference: string, folder: string, packages: LocalPackages): string[] {
  // A path through node_modules is a longer way to name a package.
  const specifier = splitPackageSpecifier(reference.replace(/^[./]*node_modules\//, ''));
  if (!specifier) return [reference, `${reference}.json`].map((path) => resolvePath(folder, path));
  const { name, subpath } = specifier;
  const manifest = packages.named(name, folder);
  if (typeof manifest === 'string') return [];
  const main = subpath === '.' ? text(manifest.fields.tsconfig) : undefined;
  const targets = manifest.exports
    ? targetsFor(manifest.exports, subpath, EXTENDS_CONDITIONS)
    : [main ?? subpath, `${subpath}.json`, `${subpath}/tsconfig.json`];
  return targets.map((target) => resolvePath(manifest.folder, target));
}
