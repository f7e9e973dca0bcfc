import { folderOf, foldersUpFrom, isInside } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { fileIn, manifestsMatching, ownFilesNamed, pathFrom } from '../membership.ts';
import { type CargoToml, type CargoWorkspace, type Crate, parseCargoToml } from './cargo-toml.ts';

/* https://doc.rust-lang.org/cargo/reference/workspaces.html */

export interface Member {
  /** With what it inherits filled in. */
  readonly manifest: CargoToml;
  /** Its workspace's manifest, which may be its own. */
  readonly root: CargoToml | undefined;
}

type ReadManifest = (path: string) => Promise<CargoToml | undefined>;

/** These manifests, by default the repository's own, each with its workspace. */
export async function readMembers(
  source: Source,
  paths: readonly string[] = ownFilesNamed(source, 'Cargo.toml'),
): Promise<Member[]> {
  const own = await source.readAll(paths, parseCargoToml);
  const parsed = new Map(own.map((manifest) => [manifest.path, manifest]));
  const read: ReadManifest = async (path) => parsed.get(path) ?? source.read(path, parseCargoToml);
  const members = new Map<string, Member>(
    own.map((manifest) => [manifest.path, { manifest, root: undefined }]),
  );
  for (const root of own) {
    for (const manifest of await membersOf(source, root, read)) {
      members.set(manifest.path, { manifest, root });
    }
  }
  return [...members.values()];
}

/** The root, what its globs select, and what those depend on by a path inside the workspace. */
async function membersOf(
  source: Source,
  root: CargoToml,
  read: ReadManifest,
): Promise<CargoToml[]> {
  const { workspace } = root;
  if (!workspace) return [];
  const isExcluded = exclusionTest(root.path, workspace);
  const listed = manifestsMatching(source, root.path, workspace.members, 'Cargo.toml');
  const paths = new Set([root.path, ...listed.filter((path) => !isExcluded(path))]);
  const members: CargoToml[] = [];
  // The set grows while it is walked.
  for (const path of paths) {
    const manifest = await read(path);
    if (!manifest || (manifest.workspace && manifest !== root)) continue;
    const crate = manifest.crate && withInherited(manifest.crate, workspace);
    members.push({ ...manifest, crate });
    const implied = (crate?.dependencies ?? [])
      .flatMap(({ folder }) => (folder && fileIn(source, folder, 'Cargo.toml')) || [])
      .filter((other) => isInside(folderOf(root.path), other) && !isExcluded(other));
    for (const other of implied) paths.add(other);
  }
  return members;
}

/** `exclude` takes folders and not globs, and gives way to a member that is listed by name. */
function exclusionTest(root: string, workspace: CargoWorkspace): (manifest: string) => boolean {
  const excluded = new Set(workspace.excludedFolders);
  const listed = new Set(workspace.members.map((member) => pathFrom(root, member)));
  return (manifest) => {
    const folders = foldersUpFrom(folderOf(manifest));
    return folders.some((one) => excluded.has(one)) && !folders.some((one) => listed.has(one));
  };
}

function withInherited(crate: Crate, workspace: CargoWorkspace): Crate {
  const inherited = [...workspace.fields].filter(([field]) => crate.inherits.includes(field));
  return {
    ...crate,
    fields: new Map([...crate.fields, ...inherited]),
    dependencies: crate.dependencies.map((dependency) => {
      const shared = dependency.inherited && workspace.dependencies.get(dependency.key);
      return shared ? { ...shared, scope: dependency.scope, inherited: true } : dependency;
    }),
  };
}
