import { compareText, unique } from '@codegenie/contracts';
import { depthOf, folderOf, resolvePath } from '../../paths.ts';
import { isForeign } from '../../place.ts';
import type { Source } from '../../source.ts';
import { at, text, texts } from '../../syntax/fields.ts';
import { parseJson } from '../../syntax/json.ts';
import type { Tool, Workspace } from '../package.ts';
import { memberManifests } from './members.ts';
import { type PackageJson, parsePackageJson } from './package-json.ts';
import { readSettings, type Settings } from './settings.ts';
import { hasLockfile, isPackageManager, packageManagerIn } from './tools.ts';

/** What one run of a package manager installs: a workspace, or a package that stands alone. */
export interface Installation {
  readonly folder: string;
  /** A pnpm workspace needs no manifest at its root. */
  readonly root: PackageJson | undefined;
  readonly members: readonly PackageJson[];
  readonly workspace: Workspace | undefined;
  readonly manager: Tool;
  readonly settings: Settings;
}

type ManifestReader = (path: string) => Promise<PackageJson | undefined>;

/** Outer installations come before those inside them. */
export async function findInstallations(
  source: Source,
  readManifest: ManifestReader = manifestReader(source),
): Promise<Installation[]> {
  const installations: Installation[] = [];
  const memberFolders = new Set<string>();
  for (const folder of candidateFolders(source)) {
    const root = await readManifest(resolvePath(folder, 'package.json'));
    const isMember = memberFolders.has(folder);
    if (isMember && !mayInstallItself(source, folder)) continue;
    const installation = await readInstallation(source, folder, root, readManifest);
    const standsAlone = !isMember && root && describesPackage(root);
    if (!installation.workspace && !standsAlone) continue;
    installations.push(installation);
    for (const member of installation.members) memberFolders.add(member.folder);
  }
  return installations;
}

export function manifestsOf({ root, members }: Installation): readonly PackageJson[] {
  return root ? [root, ...members] : members;
}

function candidateFolders(source: Source): string[] {
  const files = ['package.json', 'pnpm-workspace.yaml', 'lerna.json'].flatMap(source.named);
  return unique(files.filter((path) => !isForeign(path)).map(folderOf)).sort(
    (a, b) => depthOf(a) - depthOf(b) || compareText(a, b),
  );
}

function manifestReader(source: Source): ManifestReader {
  const manifests = new Map<string, Promise<PackageJson | undefined>>();
  return (path) => {
    if (!manifests.has(path)) manifests.set(path, source.read(path, parsePackageJson));
    return Promise.resolve(manifests.get(path));
  };
}

function mayInstallItself(source: Source, folder: string): boolean {
  return hasLockfile(source, folder) || source.has(resolvePath(folder, 'pnpm-workspace.yaml'));
}

/** Some package.json files only set a folder's module type, or redirect an import. */
function describesPackage({ folder, name, dependencies, scripts }: PackageJson): boolean {
  return folder === '.' || name !== undefined || dependencies.length > 0 || scripts.size > 0;
}

async function readInstallation(
  source: Source,
  folder: string,
  root: PackageJson | undefined,
  readManifest: ManifestReader,
): Promise<Installation> {
  const lerna = await source.read(resolvePath(folder, 'lerna.json'), parseLernaJson);
  // npm comes with Node, so it is what installs a package that names no other.
  const manager = packageManagerIn(source, folder, root) ??
    lerna?.client ?? { name: 'npm', source: resolvePath(folder, 'package.json') };
  const own = await readSettings(source, folder, root, manager);
  const byLerna = lerna && own.members.globs.length === 0;
  const settings = byLerna ? { ...own, members: lerna.members, linksByRange: true } : own;
  const members = await readMembers(source, settings, readManifest);
  const tool = byLerna ? 'lerna' : manager.name;
  const workspace =
    members.length > 0 ? { tool, path: folder, source: settings.members.source } : undefined;
  return { folder, root, members, workspace, manager, settings };
}

async function parseLernaJson(
  content: string,
  source: string,
): Promise<{ client: Tool | undefined; members: Settings['members'] }> {
  const json = await parseJson(content);
  const name = text(at(json, 'npmClient'));
  return {
    client: name && isPackageManager(name) ? { name, source } : undefined,
    members: { globs: texts(at(json, 'packages') ?? 'packages/*'), source },
  };
}

async function readMembers(
  source: Source,
  settings: Settings,
  readManifest: ManifestReader,
): Promise<PackageJson[]> {
  const members: PackageJson[] = [];
  const paths = new Set(memberManifests(source, settings.members));
  // The loop also visits the paths that it adds, each once.
  for (const path of paths) {
    const member = await readManifest(path);
    if (!member) continue;
    members.push(member);
    if (!settings.nests) continue;
    for (const nested of memberManifests(source, { globs: member.workspaces, source: path })) {
      paths.add(nested);
    }
  }
  return members;
}
