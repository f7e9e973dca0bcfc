import { foldersUpFrom } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { fileIn } from '../membership.ts';
import type { Dependency } from '../package.ts';
import type { GoFile, GoMod, ModuleVersion, Replacement, Require } from './go-mod.ts';
import type { GoWorkspace } from './workspace.ts';

export interface Requirement {
  readonly dependency: Dependency;
  /** The module imports it, or runs it as a tool. */
  readonly direct: boolean;
}

/** What each `require` stands for once the workspace and the replacements are applied. */
export function requirementsOf(source: Source, mod: GoMod, workspace?: GoWorkspace): Requirement[] {
  const toolModules = modulesOfTools(mod);
  return mod.requires.map((required) => {
    // `go mod tidy` marks a tool's module as indirect unless the code imports it too.
    const isTool = required.indirect && toolModules.has(required.module);
    return {
      dependency: {
        ...resolve(source, required, mod, workspace),
        scope: isTool ? 'dev' : 'runtime',
      },
      direct: isTool || !required.indirect,
    };
  });
}

function resolve(
  source: Source,
  required: Require,
  mod: GoMod,
  workspace: GoWorkspace | undefined,
): Omit<Dependency, 'scope'> {
  const { module: name, version: range } = required;
  const member = workspace?.manifests.get(name);
  if (member) return { name, range, local: member };
  const target = replacementIn(workspace?.file, required) ?? replacementIn(mod, required);
  if (!target) return { name, range };
  if ('folder' in target) return { name, local: fileIn(source, target.folder, 'go.mod') };
  const alias = target.module === name ? undefined : name;
  return { name: target.module, alias, range: target.version };
}

export function replacementIn(
  file: GoFile | undefined,
  required: ModuleVersion,
): Replacement | undefined {
  const { module, version } = required;
  return file?.replaces.get(`${module}@${version}`) ?? file?.replaces.get(module);
}

/** A package belongs to the module with the longest path that leads to it. */
function modulesOfTools({ requires, tools }: GoMod): Set<string | undefined> {
  const modules = new Set(requires.map(({ module }) => module));
  return new Set(tools.map((tool) => foldersUpFrom(tool).find((path) => modules.has(path))));
}
