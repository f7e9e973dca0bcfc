/* https://docs.gradle.org/current/userguide/version_catalogs.html */
import { at, entries, text, texts } from '../../syntax/fields.ts';
import { parseToml } from '../../syntax/toml.ts';
import { type Coordinates, parseCoordinates } from '../jvm/coordinates.ts';

/** What an accessor stands for: a library or bundle, a plugin, or a version. */
export interface CatalogEntry {
  readonly libraries?: readonly Coordinates[];
  readonly plugin?: string | undefined;
  readonly version?: string | undefined;
  readonly source: string;
}

/** By accessor, without the catalog's own name: `kotlin.test`, `plugins.ksp`, `bundles.ktor`. */
export type Catalog = ReadonlyMap<string, CatalogEntry>;

export interface Catalogs {
  /** For an expression such as `libs.kotlin.test` or `libs.versions.java.get()`. */
  find(expression: string): CatalogEntry | undefined;
}

export async function parseCatalog(toml: string, source: string): Promise<Catalog> {
  const file = await parseToml(toml);
  const section = (name: string): [string, unknown][] =>
    entries(at(file, name)).map(([alias, value]) => [accessorOf(alias), value]);
  const versions = new Map(section('versions').map(([name, value]) => [name, versionOf(value)]));
  const libraries = new Map(
    section('libraries').map(([name, value]) => [name, libraryOf(value, versions)]),
  );

  const catalog = new Map<string, CatalogEntry>();
  for (const [name, version] of versions) catalog.set(`versions.${name}`, { version, source });
  for (const [name, library] of libraries) catalog.set(name, { libraries: library, source });
  for (const [name, aliases] of section('bundles')) {
    const bundled = texts(aliases).flatMap((alias) => libraries.get(accessorOf(alias)) ?? []);
    catalog.set(`bundles.${name}`, { libraries: bundled, source });
  }
  for (const [name, value] of section('plugins')) {
    const plugin = text(at(value, 'id')) ?? text(value)?.split(':')[0];
    catalog.set(`plugins.${name}`, { plugin, source });
  }
  return catalog;
}

export function namedCatalogs(byName: ReadonlyMap<string, Catalog>): Catalogs {
  return {
    find(expression) {
      const accessor = expression.replace(
        /^(?:rootProject|project)\.|\.(?:asProvider|get)\b.*/g,
        '',
      );
      const dot = accessor.indexOf('.');
      return byName.get(accessor.slice(0, dot))?.get(accessor.slice(dot + 1));
    },
  };
}

function accessorOf(alias: string): string {
  return alias.replace(/[-_]/g, '.');
}

/** A rich version resolves to the one that it prefers, when nothing else has a say. */
function versionOf(value: unknown): string | undefined {
  const rich = ['prefer', 'strictly', 'require'].map((key) => text(at(value, key)));
  return text(value) ?? rich.find(Boolean);
}

function libraryOf(
  value: unknown,
  versions: ReadonlyMap<string, string | undefined>,
): Coordinates[] {
  const field = (...keys: string[]): string => text(at(value, ...keys)) ?? '';
  const module = field('module') || `${field('group')}:${field('name')}`;
  const version =
    versions.get(accessorOf(field('version', 'ref'))) ?? versionOf(at(value, 'version'));
  const library = parseCoordinates(text(value) ?? `${module}:${version ?? ''}`);
  return library ? [library] : [];
}
