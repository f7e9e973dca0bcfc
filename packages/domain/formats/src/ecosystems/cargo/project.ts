import { compareText, uniqueBy } from '@codegenie/contracts';
import { type Command, commandLine } from '../../command.ts';
import { folderOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { fileIn } from '../membership.ts';
import type { Dependency, EntryPoint, Package, Project, Tool } from '../package.ts';
import { type Discovered, discoverPrograms, libOf, programsOf } from './targets.ts';
import { type Member, readMembers } from './workspace.ts';

/** Each with the flag that extends it from one crate to the whole workspace. */
const COMMANDS = [
  ['install', 'cargo fetch', ''],
  ['build', 'cargo build', ' --workspace'],
  ['test', 'cargo test', ' --workspace'],
  ['lint', 'cargo clippy', ' --workspace'],
  ['typecheck', 'cargo check', ' --workspace'],
  ['format', 'cargo fmt', ' --all'],
] as const;

/** A virtual manifest is a package with no name, which holds the workspace's commands. */
export async function readCargoProject(source: Source): Promise<Project> {
  const members = (await readMembers(source))
    .filter(({ manifest }) => manifest.crate ?? manifest.workspace)
    .sort((a, b) => compareText(a.manifest.path, b.manifest.path));
  const programs = discoverPrograms(source);
  return {
    workspaces: members
      .filter(({ manifest }) => manifest.workspace)
      .map(({ manifest: { path } }) => ({ tool: 'cargo', path: folderOf(path), source: path })),
    packages: members.map((member) =>
      toPackage(source, member, programs.get(folderOf(member.manifest.path)) ?? []),
    ),
  };
}

function toPackage(source: Source, member: Member, discovered: readonly Discovered[]): Package {
  const { path, crate } = member.manifest;
  const entryPoints = entryPointsOf(source, member, discovered);
  return {
    ecosystem: 'cargo',
    name: crate?.name,
    version: crate?.fields.get('version'),
    description: crate?.fields.get('description'),
    path: folderOf(path),
    manifest: path,
    workspace: member.root?.path,
    tools: [{ name: 'cargo', source: path }],
    runtimes: runtimesOf(member),
    dependencies: dependenciesOf(source, member),
    commands: commandsOf(member, entryPoints),
    entryPoints,
  };
}

function runtimesOf({ manifest, root }: Member): Tool[] {
  const version = (manifest.crate ?? manifest.workspace)?.fields.get('rust-version');
  const declarer = root && manifest.crate?.inherits.includes('rust-version') ? root : manifest;
  return version ? [{ name: 'rust', version, source: declarer.path }] : [];
}

function dependenciesOf(source: Source, { manifest, root = manifest }: Member): Dependency[] {
  const dependencies = (manifest.crate?.dependencies ?? []).map(
    ({ key, name, range, scope, folder = root.patches.get(name) }) => ({
      name,
      alias: key === name ? undefined : key,
      range,
      scope,
      local: folder && fileIn(source, folder, 'Cargo.toml'),
    }),
  );
  // Several platforms may ask for the same crate.
  return uniqueBy(dependencies, (dependency) => JSON.stringify(dependency));
}

function entryPointsOf(
  source: Source,
  member: Member,
  discovered: readonly Discovered[],
): EntryPoint[] {
  const { path, crate, workspace } = member.manifest;
  if (!crate) return [];
  // In the root folder, `default-members` decides which crates Cargo looks in.
  const selection = workspace?.hasDefaultMembers ? ['--package', crate.name] : [];
  const bins = programsOf(source, path, crate, 'bin', discovered).map(
    ({ name, file, requiredFeatures }): EntryPoint => {
      const features = requiredFeatures.length > 0 ? ['--features', requiredFeatures.join()] : [];
      const command = commandLine('cargo', 'run', ...selection, '--bin', name, ...features);
      return { kind: 'bin', name, target: file, command, source: path };
    },
  );
  const lib = libOf(source, path, crate);
  return lib
    ? [...bins, { kind: 'library', name: lib.name, target: lib.file, source: path }]
    : bins;
}

function commandsOf({ manifest }: Member, entryPoints: readonly EntryPoint[]): Command[] {
  const { path, crate, workspace } = manifest;
  const commands = COMMANDS.map(
    ([purpose, command, everyMember]): Command => ({
      purpose,
      command: workspace ? command + everyMember : command,
      source: path,
    }),
  );
  const bins = entryPoints.filter(({ kind }) => kind === 'bin');
  const main = bins.length === 1 ? bins[0] : bins.find(({ name }) => name === crate?.defaultRun);
  if (main?.command) commands.push({ purpose: 'run', command: main.command, source: path });
  return commands;
}
