import { folderOf } from '../../paths.ts';
import { at, entries, type Fields, isFields, list, text, texts } from '../../syntax/fields.ts';
import { FormatError } from '../../syntax/format-error.ts';
import { parseJson } from '../../syntax/json.ts';
import type { Dependency } from '../package.ts';

/** A dependency as a manifest writes it: `name` may be an alias, and `specifier` any protocol. */
export interface DeclaredDependency {
  readonly name: string;
  readonly specifier: string;
  readonly scope: Dependency['scope'];
}

export interface PackageJson {
  readonly path: string;
  readonly folder: string;
  readonly name: string | undefined;
  readonly version: string | undefined;
  readonly description: string | undefined;
  readonly main: string | undefined;
  readonly module: string | undefined;
  /** Targets by subpath, with the shorthand for a lone `.` spelled out. Undefined if absent. */
  readonly exports: ReadonlyMap<string, unknown> | undefined;
  /** Paths by command name. */
  readonly bin: ReadonlyMap<string, string>;
  readonly scripts: ReadonlyMap<string, string>;
  readonly dependencies: readonly DeclaredDependency[];
  /** Globs for the folders of its members. */
  readonly workspaces: readonly string[];
  /** The whole file, for the fields that belong to one tool. */
  readonly fields: Fields;
}

const SCOPE_BY_FIELD = [
  ['dependencies', 'runtime'],
  ['optionalDependencies', 'optional'],
  ['peerDependencies', 'peer'],
  ['devDependencies', 'dev'],
] as const;

export async function parsePackageJson(content: string, path: string): Promise<PackageJson> {
  const json = await parseJson(content);
  if (!isFields(json)) throw new FormatError('not a JSON object');
  const [mistyped] =
    SCOPE_BY_FIELD.find(([field]) => list(json[field]).some((one) => !isFields(one))) ?? [];
  if (mistyped) throw new FormatError(`"${mistyped}" is not an object`);
  const name = text(json.name);
  return {
    path,
    folder: folderOf(path),
    name,
    version: text(json.version),
    description: text(json.description),
    main: text(json.main),
    module: text(json.module),
    exports: exportsBySubpath(json.exports),
    bin: binsByName(json.bin, name),
    scripts: textsByKey(json.scripts),
    dependencies: declaredDependencies(json),
    workspaces: texts(at(json.workspaces, 'packages') ?? json.workspaces),
    fields: json,
  };
}

/** From a manifest, or from the copy of its dependency fields that a lockfile keeps. */
export function declaredDependencies(manifest: unknown): DeclaredDependency[] {
  return SCOPE_BY_FIELD.flatMap(([field, scope]) =>
    entries(at(manifest, field)).map(([name, specifier]) => ({
      name,
      specifier: text(specifier) ?? '',
      scope,
    })),
  );
}

/** The entries of an object whose values are text. */
export function textsByKey(value: unknown): Map<string, string> {
  const found = new Map<string, string>();
  for (const [key, item] of entries(value)) {
    const written = text(item);
    if (written) found.set(key, written);
  }
  return found;
}

function exportsBySubpath(exports: unknown): Map<string, unknown> | undefined {
  if (exports === undefined || exports === null) return undefined;
  const subpaths = entries(exports).filter(([key]) => key.startsWith('.'));
  return new Map(subpaths.length > 0 ? subpaths : [['.', exports]]);
}

/** A lone path is a command named after the package, without its scope. */
function binsByName(bin: unknown, packageName: string | undefined): Map<string, string> {
  const path = text(bin);
  if (!path || !packageName) return textsByKey(bin);
  return new Map([[packageName.slice(packageName.indexOf('/') + 1), path]]);
}
