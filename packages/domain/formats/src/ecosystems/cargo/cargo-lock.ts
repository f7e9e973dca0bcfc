import { groupBy } from '@codegenie/contracts';
import { folderOf, isInside, resolvePath } from '../../paths.ts';
import { at, list, text, texts } from '../../syntax/fields.ts';
import { FormatError } from '../../syntax/format-error.ts';
import { parseToml } from '../../syntax/toml.ts';
import type { LockfileFormat } from '../ecosystem.ts';
import type { Importer, LockGraph } from '../lock-graph.ts';
import type { Dependency, Package } from '../package.ts';
import { versionText } from '../version-text.ts';

const NEWEST_VERSION = 4;

interface Entry {
  /** Leaves out the source, whose URL may hold a password. */
  readonly id: string;
  readonly name: string;
  readonly version: string | undefined;
  /** Undefined for a crate in a folder. */
  readonly source: string | undefined;
  /** Each as `name`, `name version` or `name version (source)`, whichever is unambiguous. */
  readonly references: readonly string[];
}

export const cargoLock: LockfileFormat = {
  files: ['**/Cargo.lock'],
  async read(source, path, packages) {
    const entries = await source.read(path, parseCargoLock);
    return entries && toGraph(entries, ownersOf(entries, path, packages));
  },
};

async function parseCargoLock(content: string): Promise<Entry[]> {
  const toml = await parseToml(content);
  // Versions 1 and 2 do not say which they are.
  if (!(Number(text(at(toml, 'version') ?? 1)) <= NEWEST_VERSION)) {
    throw new FormatError(`the lockfile's version is newer than ${NEWEST_VERSION}`);
  }
  return [...list(at(toml, 'root')), ...list(at(toml, 'package'))].flatMap((table, index) => {
    const name = text(at(table, 'name'));
    if (name === undefined) return [];
    return {
      id: `${name}#${index}`,
      name,
      version: versionText(at(table, 'version')),
      source: text(at(table, 'source')),
      references: texts(at(table, 'dependencies')),
    };
  });
}

/** The lockfile gives no paths, so among crates of one name the closest relative is taken. */
function ownersOf(
  entries: readonly Entry[],
  lockfile: string,
  packages: readonly Package[],
): Map<Entry, Package> {
  const folder = folderOf(lockfile);
  const root = resolvePath(folder, 'Cargo.toml');
  const byName = groupBy(packages, ({ name }) => name);
  const owners = new Map<Entry, Package>();
  for (const entry of entries.filter(({ source }) => source === undefined)) {
    const namesakes = byName.get(entry.name) ?? [];
    const owner =
      namesakes.find(({ manifest, workspace }) => manifest === root || workspace === root) ??
      namesakes.find(({ path }) => isInside(folder, path)) ??
      namesakes.find(({ version }) => version === entry.version) ??
      namesakes[0];
    if (owner) owners.set(entry, owner);
  }
  return owners;
}

function toGraph(entries: readonly Entry[], owners: ReadonlyMap<Entry, Package>): LockGraph {
  const byReference = indexByReference(entries);
  const externalsOf = ({ references }: Entry): Entry[] =>
    references.flatMap((one) => byReference.get(one) ?? []).filter((one) => !owners.has(one));
  return {
    importers: [...owners].map(([entry, owner]) => toImporter(owner, externalsOf(entry))),
    packages: entries
      .filter((entry) => !owners.has(entry))
      .map((entry) => ({
        id: entry.id,
        name: entry.name,
        version: entry.version,
        dependsOn: externalsOf(entry).map(({ id }) => id),
      })),
  };
}

function indexByReference(entries: readonly Entry[]): Map<string, Entry> {
  const index = new Map<string, Entry>();
  for (const entry of entries) {
    const { name, version, source } = entry;
    const versioned = `${name} ${version}`;
    index.set(name, entry);
    // A crate in a folder has no longer spelling, so the shorter one is its own.
    if (source === undefined || !index.has(versioned)) index.set(versioned, entry);
    // A reference to a git source leaves out the commit.
    if (source) index.set(`${versioned} (${source.split('#')[0]})`, entry);
  }
  return index;
}

/** The lockfile does not tell dev dependencies from others. The manifest does. */
function toImporter({ manifest, dependencies }: Package, locked: readonly Entry[]): Importer {
  const declared = groupBy(dependencies, ({ name }) => name);
  return {
    manifest,
    dependencies: locked.map(({ id, name, version }) => ({
      id,
      dev: isOnlyDev(declared.get(name) ?? [], version),
    })),
  };
}

/** A crate may be declared twice, in versions that Cargo keeps apart. */
function isOnlyDev(declared: readonly Dependency[], version: string | undefined): boolean {
  const compatible = declared.filter(({ range }) => seriesOf(range) === seriesOf(version));
  const candidates = compatible.length > 0 ? compatible : declared;
  return candidates.length > 0 && candidates.every(({ scope }) => scope === 'dev');
}

/** Versions are compatible when they agree up to their first number that is not zero. */
function seriesOf(versionOrRange = ''): string | undefined {
  return /(?:0\.){0,2}\d+/.exec(versionOrRange)?.[0];
}
