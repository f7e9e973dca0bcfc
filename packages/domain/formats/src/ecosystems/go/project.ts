import { unique } from '@codegenie/contracts';
import type { Command } from '../../command.ts';
import { folderOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { fileIn, ownFilesNamed } from '../membership.ts';
import type { Package, Project, Tool } from '../package.ts';
import { type GoFile, type GoMod, parseGoMod } from './go-mod.ts';
import { goProgram, parseGoWork } from './go-work.ts';
import { requirementsOf } from './requirements.ts';
import { type GoWorkspace, workspacesByMember } from './workspace.ts';

const COMMANDS = [
  ['install', 'mod download'],
  ['build', 'build ./...'],
  ['test', 'test ./...'],
  ['lint', 'vet ./...'],
  ['format', 'fmt ./...'],
] as const;

export async function readGoProject(source: Source): Promise<Project> {
  const works = await source.readAll(ownFilesNamed(source, 'go.work'), parseGoWork);
  const used = works.flatMap(({ uses }) =>
    uses.flatMap((use) => fileIn(source, use, 'go.mod') ?? []),
  );
  const manifests = unique([...ownFilesNamed(source, 'go.mod'), ...used]).sort();
  const mods = await source.readAll(manifests, parseGoMod);
  const workspaces = workspacesByMember(works, mods);
  return {
    workspaces: works.map(({ path }) => ({ tool: 'go', path: folderOf(path), source: path })),
    packages: mods.map((mod) => toPackage(source, mod, workspaces.get(mod.path))),
  };
}

function toPackage(source: Source, mod: GoMod, workspace: GoWorkspace | undefined): Package {
  const folder = folderOf(mod.path);
  const go = goProgram(source, folder, workspace?.file.path);
  return {
    ecosystem: 'golang',
    name: mod.module,
    path: folder,
    manifest: mod.path,
    workspace: workspace?.file.path,
    tools: [{ name: 'go', source: mod.path }],
    runtimes: [mod, ...(workspace ? [workspace.file] : [])].flatMap(runtimesOf),
    dependencies: requirementsOf(source, mod, workspace)
      .filter(({ direct }) => direct)
      .map(({ dependency }) => dependency),
    commands: COMMANDS.map(
      ([purpose, words]): Command => ({ purpose, command: `${go} ${words}`, source: mod.path }),
    ),
    entryPoints: [],
  };
}

function runtimesOf({ go, toolchain, path }: GoFile): Tool[] {
  return [
    { name: 'go', version: go, source: path },
    { name: 'go-toolchain', version: toolchain, source: path },
  ].filter(({ version }) => version);
}
