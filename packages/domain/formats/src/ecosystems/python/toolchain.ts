import type { InstallerInUse } from './installers.ts';
import { installWords, runWords } from './installers.ts';
import type { PythonProject } from './layout.ts';
import type { Declared, Selection } from './manifest.ts';

/** A project with what decides how its programs are run. */
export interface Toolchain {
  readonly project: PythonProject;
  readonly installer: InstallerInUse;
  readonly declared: readonly Declared[];
  /** It is built and installed into its own environment, along with its scripts. */
  readonly isInstalled: boolean;
}

export interface Invocation {
  /** The words that run the program. */
  readonly words: readonly string[];
  /** What must be run first, beyond the plain install. */
  readonly install: readonly string[];
  /** Undefined if the project does not ask for the program's package. */
  readonly declaration: Declared | undefined;
}

/** How to run `program`, which the package named `provider` installs. */
export function invocationOf(
  toolchain: Toolchain,
  provider: string,
  program = provider,
): Invocation {
  const installer = toolchain.installer.name;
  const invocations = toolchain.declared
    .filter(({ name, scope }) => name === provider && scope !== 'build')
    .filter(({ selection }) => (selection?.only ?? installer) === installer)
    .map((declaration) => ({ ...invoke(toolchain, declaration.selection, program), declaration }));
  const effortOf = ({ words, install }: Invocation): number => words.length + install.length;
  const [simplest] = invocations.sort((a, b) => effortOf(a) - effortOf(b));
  if (simplest) return simplest;
  const isOwn = toolchain.project.manifests.some(({ name }) => name === provider);
  const fetch = installer === 'uv' && !isOwn ? ['--with', provider] : [];
  return {
    words: [...runWords(installer), ...fetch, program],
    install: [],
    declaration: undefined,
  };
}

function invoke(
  { installer: { name: installer }, project }: Toolchain,
  selection: Selection | undefined,
  program: string,
): Omit<Invocation, 'declaration'> {
  if (!selection) return { words: [...runWords(installer), program], install: [] };
  if (selection.kind === 'environment') {
    const target = selection.name === 'default' ? program : `${selection.name}:${program}`;
    return { words: ['hatch', 'run', target], install: [] };
  }
  if (installer === 'uv') {
    return { words: ['uv', 'run', ...uvFlags(selection, project), program], install: [] };
  }
  const install = installWords(installer, selection, project);
  return { words: [...runWords(install[0] ?? installer), program], install };
}

/** `uv run` installs what it is asked for by itself. */
function uvFlags({ kind, name }: Selection, { manifests }: PythonProject): string[] {
  if (kind === 'file') return ['--with-requirements', name];
  const isDefault = manifests.some(({ uv }) => uv?.defaultGroups.includes(name));
  return kind === 'group' && isDefault ? [] : [`--${kind}`, name];
}
