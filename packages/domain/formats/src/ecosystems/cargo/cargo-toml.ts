import { closureOf } from '@codegenie/contracts';
import { at, entries, fields, isFields, isTrue, list, text, texts } from '../../syntax/fields.ts';
import { parseToml } from '../../syntax/toml.ts';
import { pathFrom } from '../membership.ts';
import { versionText } from '../version-text.ts';

/* https://doc.rust-lang.org/cargo/reference/manifest.html. Paths are from the repository's root. */

export interface CargoDependency {
  /** Its key in the table, which is how the code names it. */
  readonly key: string;
  /** The crate's own name. */
  readonly name: string;
  readonly range: string | undefined;
  readonly folder: string | undefined;
  readonly scope: 'runtime' | 'optional' | 'dev' | 'build';
  /** `workspace = true`: the name, range and folder are those that the workspace gives. */
  readonly inherited: boolean;
}

export interface CargoTarget {
  readonly name: string | undefined;
  readonly file: string | undefined;
  readonly requiredFeatures: readonly string[];
}

/** The kinds of target of which a crate may have several. */
export const PROGRAM_KINDS = ['bin', 'test', 'example', 'bench'] as const;

export type ProgramKind = (typeof PROGRAM_KINDS)[number];

export interface Programs {
  readonly declared: readonly CargoTarget[];
  /** Whether Cargo looks for more. Undefined leaves it to the edition. */
  readonly auto: boolean | undefined;
}

const INHERITABLE = ['version', 'description', 'edition', 'rust-version'] as const;

export type InheritableField = (typeof INHERITABLE)[number];

export interface Crate {
  readonly name: string;
  /** The fields that it gives itself. */
  readonly fields: ReadonlyMap<InheritableField, string>;
  /** The fields that it takes from its workspace. */
  readonly inherits: readonly InheritableField[];
  readonly dependencies: readonly CargoDependency[];
  /** Those that are off by default. An optional dependency is one, unless a feature names it with `dep:`. */
  readonly optionalFeatures: readonly string[];
  readonly lib: CargoTarget | undefined;
  readonly autolib: boolean;
  readonly programs: Readonly<Record<ProgramKind, Programs>>;
  /** Where the build script is if there is one. Undefined if it is turned off. */
  readonly buildScript: string | undefined;
  readonly defaultRun: string | undefined;
}

export interface CargoWorkspace {
  /** Globs, relative to the workspace. */
  readonly members: readonly string[];
  readonly excludedFolders: readonly string[];
  readonly hasDefaultMembers: boolean;
  readonly fields: ReadonlyMap<InheritableField, string>;
  readonly dependencies: ReadonlyMap<string, CargoDependency>;
}

export interface CargoToml {
  readonly path: string;
  /** Undefined in a virtual manifest. */
  readonly crate: Crate | undefined;
  readonly workspace: CargoWorkspace | undefined;
  /** The folders that `[patch]` puts in the place of published crates, by name. */
  readonly patches: ReadonlyMap<string, string | undefined>;
}

/** The spellings with an underscore were accepted before the 2024 edition. */
const DEPENDENCY_TABLES = [
  ['dependencies', 'runtime'],
  ['build-dependencies', 'build'],
  ['build_dependencies', 'build'],
  ['dev-dependencies', 'dev'],
  ['dev_dependencies', 'dev'],
] as const;

export async function parseCargoToml(content: string, path: string): Promise<CargoToml> {
  const toml = await parseToml(content);
  const workspace = at(toml, 'workspace');
  const patches = entries(at(toml, 'patch')).flatMap(([, table]) => dependenciesIn(table, path));
  return {
    path,
    crate: toCrate(toml, path),
    workspace: isFields(workspace) ? toWorkspace(workspace, path) : undefined,
    patches: new Map(patches.map(({ name, folder }) => [name, folder])),
  };
}

function toCrate(toml: unknown, path: string): Crate | undefined {
  const table = fields(at(toml, 'package'));
  const name = text(table.name);
  if (name === undefined) return undefined;
  const platforms = [toml, ...Object.values(fields(at(toml, 'target')))];
  const lib = at(toml, 'lib');
  const programs = (kind: ProgramKind, auto: unknown): Programs => ({
    declared: list(at(toml, kind)).map((target) => toTarget(target, path)),
    auto: typeof auto === 'boolean' ? auto : undefined,
  });
  const dependencies = DEPENDENCY_TABLES.flatMap(([key, scope]) =>
    platforms.flatMap((platform) => dependenciesIn(at(platform, key), path, scope)),
  );
  return {
    name,
    fields: inheritableFields(table),
    inherits: INHERITABLE.filter((field) => isTrue(at(table, field, 'workspace'))),
    dependencies,
    optionalFeatures: optionalFeaturesOf(at(toml, 'features'), dependencies),
    lib: isFields(lib) ? toTarget(lib, path) : undefined,
    autolib: table.autolib !== false,
    programs: {
      bin: programs('bin', table.autobins),
      test: programs('test', table.autotests),
      example: programs('example', table.autoexamples),
      bench: programs('bench', table.autobenches),
    },
    buildScript:
      table.build === false ? undefined : pathFrom(path, text(table.build) ?? 'build.rs'),
    defaultRun: text(table['default-run']),
  };
}

function optionalFeaturesOf(table: unknown, dependencies: readonly CargoDependency[]): string[] {
  const features = new Map(entries(table).map(([name, implied]) => [name, texts(implied)]));
  const on = closureOf(['default'], (name) => features.get(name) ?? []);
  const named = [...features.values()].flat();
  const implicit = dependencies
    .filter(({ key, scope }) => scope === 'optional' && !named.includes(`dep:${key}`))
    .map(({ key }) => key);
  return [...features.keys(), ...implicit].filter((name) => !on.has(name));
}

function toWorkspace(table: unknown, path: string): CargoWorkspace {
  const dependencies = dependenciesIn(at(table, 'dependencies'), path);
  return {
    members: texts(at(table, 'members')),
    excludedFolders: texts(at(table, 'exclude')).map((folder) => pathFrom(path, folder)),
    hasDefaultMembers: at(table, 'default-members') !== undefined,
    fields: inheritableFields(at(table, 'package')),
    dependencies: new Map(dependencies.map((dependency) => [dependency.key, dependency])),
  };
}

function inheritableFields(table: unknown): Map<InheritableField, string> {
  return new Map(
    INHERITABLE.flatMap((field) => texts(at(table, field)).map((value) => [field, value.trim()])),
  );
}

function dependenciesIn(
  table: unknown,
  path: string,
  scope: CargoDependency['scope'] = 'runtime',
): CargoDependency[] {
  return entries(table).map(([key, value]) => ({
    key,
    name: text(at(value, 'package')) ?? key,
    range: versionText(isFields(value) ? value.version : value),
    folder: pathField(value, path),
    scope: scope === 'runtime' && isTrue(at(value, 'optional')) ? 'optional' : scope,
    inherited: isTrue(at(value, 'workspace')),
  }));
}

function toTarget(table: unknown, path: string): CargoTarget {
  return {
    name: text(at(table, 'name')),
    file: pathField(table, path),
    requiredFeatures: texts(at(table, 'required-features')),
  };
}

function pathField(table: unknown, manifest: string): string | undefined {
  const reference = text(at(table, 'path'));
  return reference && pathFrom(manifest, reference);
}
