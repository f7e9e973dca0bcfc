import { texts } from '../../syntax/fields.ts';
import type { Dependency } from '../package.ts';
import { isDevName, parseRequirement, type Requirement } from './requirement.ts';

export type Installer = 'uv' | 'poetry' | 'pdm' | 'pipenv' | 'hatch' | 'pip';

/** A set of requirements that an installer can be asked for. */
export interface Selection {
  readonly kind: 'extra' | 'group' | 'environment' | 'file';
  readonly name: string;
  /** Set if only this installer reads the table that declares it. */
  readonly only?: Installer;
}

export interface Declared extends Requirement {
  readonly scope: Dependency['scope'];
  /** Undefined for what the package itself needs, to build or to run. */
  readonly selection?: Selection | undefined;
  readonly source: string;
}

/** An executable that installing the package creates. */
export interface Script {
  readonly name: string;
  /** Such as `app.cli:main`. */
  readonly target: string;
}

export interface Task {
  readonly runner: 'poe' | 'pdm' | 'hatch' | 'pipenv';
  /** Hatch's, unless it is the default one. */
  readonly environment?: string | undefined;
  readonly name: string;
  readonly runs: string | undefined;
  /** Whether a step that starts with the name of another task runs that task. */
  readonly callsTasks: boolean;
  /** Where it runs, as written, if that is not the project's folder. */
  readonly folder: string | undefined;
}

export interface UvSettings {
  /** Globs, relative to the manifest. */
  readonly workspace?: { readonly members: string[]; readonly exclude: string[] } | undefined;
  /** Where dependencies come from, by name. One with neither field is from elsewhere. */
  readonly sources: ReadonlyMap<string, { readonly folder?: string; readonly member?: boolean }>;
  /** The groups that it installs unasked, with those that they include. */
  readonly defaultGroups: readonly string[];
}

/** What one file says of a project. A project may be spread over several. */
export interface PythonManifest {
  readonly path: string;
  /** `library` can be built and installed. `settings` alone do not make a folder a project. */
  readonly kind: 'library' | 'environment' | 'settings';
  readonly name?: string | undefined;
  /** Undefined if the build computes it. */
  readonly version?: string | undefined;
  readonly description?: string | undefined;
  /** The range of Python versions. */
  readonly python?: string | undefined;
  readonly backend?: string | undefined;
  /** The installer whose own settings it holds. */
  readonly installer?: Installer | undefined;
  readonly requirements?: readonly Declared[];
  readonly scripts?: readonly Script[];
  readonly tasks?: readonly Task[];
  readonly configures?: readonly string[];
  /** It tells mypy which code to check. */
  readonly hasMypyTargets?: boolean;
  /** The groups that Poetry installs only when asked. */
  readonly optionalGroups?: readonly string[];
  readonly uv?: UvSettings;
  /** The folders that it puts on the import path, from the repository's root. */
  readonly importRoots?: readonly string[];
}

export const MYPY_TARGET_KEYS = ['files', 'packages', 'modules'];

export function declare(requirement: Requirement, source: string, selection?: Selection): Declared {
  return { ...requirement, scope: scopeOf(selection), selection, source };
}

/** The requirements in a list of specifiers. */
export function declareAll(specifiers: unknown, source: string, selection?: Selection): Declared[] {
  return texts(specifiers)
    .flatMap((specifier) => parseRequirement(specifier, source) ?? [])
    .map((requirement) => declare(requirement, source, selection));
}

function scopeOf(selection: Selection | undefined): Dependency['scope'] {
  if (!selection) return 'runtime';
  return selection.kind === 'extra' && !isDevName(selection.name) ? 'optional' : 'dev';
}
