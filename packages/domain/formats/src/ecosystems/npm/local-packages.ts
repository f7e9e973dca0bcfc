import { groupBy, isDefined, memoized } from '@codegenie/contracts';
import { foldersUpFrom } from '../../paths.ts';
import { isForeign } from '../../place.ts';
import type { Source } from '../../source.ts';
import { type Links, linkedPackage, linksOf } from './dependencies.ts';
import { findInstallations, manifestsOf } from './installations.ts';
import { type DeclaredDependency, type PackageJson, parsePackageJson } from './package-json.ts';

/** What a package's name would mean in one folder, once dependencies were installed. */
export type NamedPackage = PackageJson | 'installed' | 'undeclared';

export interface LocalPackages {
  /** Every readable package.json, by its folder. */
  readonly byFolder: ReadonlyMap<string, PackageJson>;
  /** The manifests in `folder` and above it, the nearest first. */
  above(folder: string): readonly PackageJson[];
  named(name: string, folder: string): NamedPackage;
}

export async function readLocalPackages(source: Source): Promise<LocalPackages> {
  const manifests = await source.readAll(source.named('package.json'), parsePackageJson);
  const byPath = new Map(manifests.map((manifest) => [manifest.path, manifest]));
  const byFolder = new Map(manifests.map((manifest) => [manifest.folder, manifest]));
  const byName = groupBy(manifests, ({ name }) => name);
  const linksByFolder = new Map<string, Links>();
  for (const installation of await findInstallations(source, async (path) => byPath.get(path))) {
    const links = await linksOf(installation, byFolder);
    for (const { folder } of [installation, ...manifestsOf(installation)]) {
      linksByFolder.set(folder, links);
    }
  }

  const above = memoized((folder: string) => valuesAbove(byFolder, folder));
  const linksAbove = memoized((folder: string) => valuesAbove(linksByFolder, folder));

  const linked = (declared: DeclaredDependency, folder: string): PackageJson | undefined => {
    const [links] = linksAbove(folder);
    // A range is met by a member only for those who are members themselves.
    const satisfies = linksByFolder.has(folder) ? links?.satisfies : undefined;
    const found = links && linkedPackage(declared, folder, { ...links, satisfies });
    if (found || !declared.specifier.startsWith('workspace:')) return found;
    // Tools such as Rush list their members in files of their own.
    return onlyOne(byName.get(declared.name)?.filter(({ path }) => !isForeign(path)));
  };

  const named = (name: string, folder: string): NamedPackage => {
    for (const manifest of above(folder)) {
      const declared = manifest.dependencies.filter((one) => one.name === name);
      if (declared.length === 0) continue;
      return declared.map((one) => linked(one, manifest.folder)).find(isDefined) ?? 'installed';
    }
    const members = linksAbove(folder).map((links) => memberNamed(name, links));
    return members.find(isDefined) ?? 'undeclared';
  };

  return { byFolder, above, named };
}

/** A name that nothing declares can still be met, by hoisting or by a test runner's alias. */
function memberNamed(name: string, { byName, installation }: Links): PackageJson | undefined {
  const { root } = installation;
  const members = byName.get(name)?.filter((member) => member !== root);
  return onlyOne(members) ?? (root?.name === name ? root : undefined);
}

function valuesAbove<Value>(byFolder: ReadonlyMap<string, Value>, folder: string): Value[] {
  return foldersUpFrom(folder)
    .map((one) => byFolder.get(one))
    .filter(isDefined);
}

function onlyOne<Item>(items: readonly Item[] | undefined): Item | undefined {
  return items?.length === 1 ? items[0] : undefined;
}
