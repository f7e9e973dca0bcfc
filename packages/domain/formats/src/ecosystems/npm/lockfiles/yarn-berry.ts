import { isDefined, uniqueBy } from '@codegenie/contracts';
import { folderOf, resolvePath } from '../../../paths.ts';
import { at, entries, text } from '../../../syntax/fields.ts';
import { parseYamlWithout } from '../../../syntax/yaml.ts';
import type { LockedPackage } from '../../lock-graph.ts';
import type { Package } from '../../package.ts';
import { parsePackageJson, textsByKey } from '../package-json.ts';
import { type Descriptor, folderIn, splitDescriptor } from '../specifier.ts';
import {
  devByName,
  type LockContents,
  type LockedFolder,
  type Lockfile,
  warnIfNewer,
} from './lockfile.ts';
import { type Resolutions, resolutionsIn, withoutProtocol } from './yarn-resolutions.ts';

const NEWEST_VERSION = 10;

/** A package's checksum, platforms, executables and peers, exactly as Yarn lays them out. */
const UNREAD_FIELD =
  /\n {2}(?:(?:checksum|conditions|languageName|linkType): .*|(?:bin|dependenciesMeta|peerDependencies(?:Meta)?):(?:\n {4}.*)+)(?=\n)/g;

interface Entry {
  readonly id: string;
  readonly descriptors: readonly string[];
  /** The real name, and where it came from. */
  readonly locator: Descriptor;
  readonly version: string | undefined;
  /** Set for a folder of source. */
  readonly folder: string | undefined;
  readonly dependencies: readonly Descriptor[];
}

type Finder = (dependency: Descriptor, parent: Entry) => string | undefined;

export async function parseBerryLock(content: string, lockfile: Lockfile): Promise<LockContents> {
  const [yaml] = await parseYamlWithout(content, UNREAD_FIELD);
  warnIfNewer(lockfile, at(yaml, '__metadata', 'version'), NEWEST_VERSION);
  const all = entries(yaml).flatMap(([key, value]) =>
    key === '__metadata' ? [] : entryOf(key, value),
  );
  const rootPath = resolvePath(folderOf(lockfile.path), 'package.json');
  const root = await lockfile.source.read(rootPath, parsePackageJson);
  const find = finderIn(all, resolutionsIn(root?.fields.resolutions));

  const folders = all
    // A member may also be the target of a path, but only its own entry has its dev dependencies.
    .toSorted((a, b) => Number(isMember(b)) - Number(isMember(a)))
    .flatMap((entry) => {
      if (entry.folder === undefined) return [];
      const own = lockfile.ownPackages.get(entry.folder);
      return { folder: entry.folder, dependencies: directDependencies(entry, own, find) };
    });
  const installed = all.filter(({ folder }) => folder === undefined);
  const packages = uniqueBy(installed, ({ id }) => id).map((entry) => packageOf(entry, find));
  return { folders, packages };
}

function entryOf(key: string, value: unknown): Entry {
  const resolution = text(at(value, 'resolution')) ?? key;
  const locator = splitDescriptor(resolution);
  const version = text(at(value, 'version'));
  // A patched package is listed twice, with its patch and without, and is still one package.
  const isFromRegistry = /^(?:npm|patch):/.test(locator.specifier);
  return {
    id: isFromRegistry ? `${locator.name}@${version}` : resolution,
    descriptors: key.split(', '),
    locator,
    version,
    folder: folderAt(locator.specifier),
    dependencies: [...textsByKey(at(value, 'dependencies'))].map(([name, specifier]) => ({
      name,
      specifier,
    })),
  };
}

function isMember({ locator }: Entry): boolean {
  return locator.specifier.startsWith('workspace:');
}

/** A path starts at the member that asked: `portal:../b::locator=a%40workspace%3Aapps%2Fa`. */
function folderAt(reference: string): string | undefined {
  if (reference.startsWith('workspace:')) return reference.slice('workspace:'.length);
  const [target = '', parameters] = reference.split('::');
  const path = folderIn(target.split('#')[0] ?? '');
  if (path === undefined) return undefined;
  const parent = new URLSearchParams(parameters).get('locator') ?? '';
  return resolvePath(/@workspace:(.*)/.exec(parent)?.[1] ?? '.', path);
}

function finderIn(all: readonly Entry[], resolutions: Resolutions): Finder {
  const keyOf = ({ name, specifier }: Descriptor): string =>
    `${name}@${withoutProtocol(specifier)}`;
  const ids = new Map<string, string>();
  for (const { id, descriptors } of all) {
    for (const key of descriptors.map(splitDescriptor).map(keyOf)) {
      // A descriptor that holds a path ends with the package that asked for it.
      ids.set(key, id).set(key.split('::')[0] ?? key, id);
    }
  }
  return (dependency, { locator }) => {
    const specifier = resolutions(dependency, locator) ?? dependency.specifier;
    const key = keyOf({ name: dependency.name, specifier });
    if (!/^(?:file|patch):/.test(specifier)) return ids.get(key);
    const parent = encodeURIComponent(`${locator.name}@${locator.specifier}`);
    return ids.get(`${key}::locator=${parent}`) ?? ids.get(key);
  };
}

/** Only the manifest tells which dependencies are for development, and what a catalog holds. */
function directDependencies(
  entry: Entry,
  own: Package | undefined,
  find: Finder,
): LockedFolder['dependencies'] {
  const declared = own?.dependencies ?? [];
  const isDev = devByName(declared);
  const specifiers = new Map(
    declared.map(({ name, alias, range }) => [alias ?? name, alias ? `${name}@${range}` : range]),
  );
  return entry.dependencies.map(({ name, specifier }) => {
    const resolved = specifier.startsWith('catalog:') ? specifiers.get(name) : undefined;
    return {
      id: find({ name, specifier: resolved ?? specifier }, entry),
      dev: isDev.get(name) ?? false,
    };
  });
}

function packageOf(entry: Entry, find: Finder): LockedPackage {
  const dependsOn = entry.dependencies.map((one) => find(one, entry)).filter(isDefined);
  return { id: entry.id, name: entry.locator.name, version: entry.version, dependsOn };
}
