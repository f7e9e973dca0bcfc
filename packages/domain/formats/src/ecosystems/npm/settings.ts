import { resolvePath } from '../../paths.ts';
import type { Parser, Source } from '../../source.ts';
import { at, entries, isTrue, text, texts } from '../../syntax/fields.ts';
import { parseToml } from '../../syntax/toml.ts';
import { parseYaml } from '../../syntax/yaml.ts';
import type { Tool } from '../package.ts';
import { isBerryLockfile } from './lockfiles/yarn-lock.ts';
import { type PackageJson, textsByKey } from './package-json.ts';

export const SETTINGS_FILES = ['pnpm-workspace.yaml', '.npmrc', '.yarnrc.yml', 'bunfig.toml'];

type Specifiers = ReadonlyMap<string, string>;

/** How a package manager behaves in one folder, by its own rules and the folder's configuration. */
export interface Settings {
  /** Globs for the workspace's members, and the file that lists them. */
  readonly members: { readonly globs: readonly string[]; readonly source: string };
  /** Whether a member's own `workspaces` add to the workspace. */
  readonly nests: boolean;
  /** Whether a plain range is met by a member of that name and a matching version. */
  readonly linksByRange: boolean;
  /** Whether the root's own package can be linked by name, like a member. */
  readonly linksRoot: boolean;
  /** By name; the unnamed one is `default`. */
  readonly catalogs: ReadonlyMap<string, Specifiers>;
  /** What replaces the specifier of a dependency, by the dependency's name. */
  readonly overrides: Specifiers;
}

interface Folder {
  readonly manager: Tool;
  readonly manifest: PackageJson | undefined;
  pathOf(name: string): string;
  read<Parsed>(name: string, parse: Parser<Parsed>): Promise<Parsed | undefined>;
  startOf(name: string): Promise<string>;
}

/** Enough for the comments that come before a lockfile's version. */
const HEADER_BYTES = 512;

const BY_MANAGER = new Map([
  ['pnpm', pnpmSettings],
  ['yarn', yarnSettings],
  ['bun', bunSettings],
]);

export async function readSettings(
  source: Source,
  path: string,
  manifest: PackageJson | undefined,
  manager: Tool,
): Promise<Settings> {
  const pathOf = (name: string): string => resolvePath(path, name);
  const folder: Folder = {
    manager,
    manifest,
    pathOf,
    read: (name, parse) => source.read(pathOf(name), parse),
    startOf: async (name) =>
      source.has(pathOf(name)) ? source.peek(pathOf(name), HEADER_BYTES) : '',
  };
  return { ...npmSettings(folder), ...(await BY_MANAGER.get(manager.name)?.(folder)) };
}

function npmSettings({ manifest, pathOf }: Folder): Settings {
  return {
    members: { globs: manifest?.workspaces ?? [], source: pathOf('package.json') },
    nests: false,
    linksByRange: true,
    linksRoot: false,
    catalogs: new Map(),
    overrides: overridesIn(manifest?.fields.overrides),
  };
}

async function pnpmSettings(folder: Folder): Promise<Partial<Settings>> {
  const yaml = await folder.read('pnpm-workspace.yaml', parseYaml);
  const json = folder.manifest?.fields;
  const links =
    text(at(yaml, 'linkWorkspacePackages')) ?? (await folder.read('.npmrc', linkSettingInNpmrc));
  const members = {
    globs: texts(at(yaml, 'packages')),
    source: folder.pathOf('pnpm-workspace.yaml'),
  };
  return {
    ...(yaml !== undefined && { members }),
    linksByRange: links ? isTrue(links) || links === 'deep' : await isBeforePnpm9(folder),
    linksRoot: true,
    catalogs: catalogsIn(yaml),
    overrides: overridesIn(json?.resolutions, at(json, 'pnpm', 'overrides'), at(yaml, 'overrides')),
  };
}

/** The rest of the file, which may hold credentials, is not parsed. */
function linkSettingInNpmrc(content: string): string | undefined {
  return /^[ \t]*link-workspace-packages[ \t]*=[ \t"']*(\w+)/m.exec(content)?.[1];
}

/** Version 9 turned `link-workspace-packages` off by default, and numbered its lockfile 9. */
async function isBeforePnpm9({ manager, startOf }: Folder): Promise<boolean> {
  const locked = /^lockfileVersion: ['"]?(\d+)/m.exec(await startOf('pnpm-lock.yaml'))?.[1];
  return Number.parseInt(locked ?? manager.version ?? '', 10) < 9;
}

async function yarnSettings(folder: Folder): Promise<Partial<Settings>> {
  const yaml = await folder.read('.yarnrc.yml', parseYaml);
  const isBerry =
    yaml !== undefined ||
    Number.parseInt(folder.manager.version ?? '', 10) > 1 ||
    isBerryLockfile(await folder.startOf('yarn.lock'));
  return {
    nests: isBerry,
    linksByRange: at(yaml, 'enableTransparentWorkspaces') !== 'false',
    linksRoot: isBerry,
    catalogs: catalogsIn(yaml),
    overrides: overridesIn(folder.manifest?.fields.resolutions),
  };
}

async function bunSettings({ manifest, read }: Folder): Promise<Partial<Settings>> {
  const toml = await read('bunfig.toml', parseToml);
  const json = manifest?.fields;
  return {
    linksByRange: at(toml, 'install', 'linkWorkspacePackages') !== false,
    catalogs: catalogsIn(json, json?.workspaces),
    overrides: overridesIn(json?.overrides ?? json?.resolutions),
  };
}

function catalogsIn(...holders: readonly unknown[]): Map<string, Specifiers> {
  const catalogs = holders.flatMap((holder): [string, unknown][] => [
    ['default', at(holder, 'catalog')],
    ...entries(at(holder, 'catalogs')),
  ]);
  return new Map(
    catalogs.flatMap(([name, catalog]) => (catalog ? [[name, textsByKey(catalog)]] : [])),
  );
}

function overridesIn(...tables: readonly unknown[]): Specifiers {
  return new Map(tables.flatMap((table) => [...textsByKey(table)]));
}
