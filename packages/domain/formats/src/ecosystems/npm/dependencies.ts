import { groupBy, isDefined, lazy } from '@codegenie/contracts';
import { resolvePath } from '../../paths.ts';
import type { Dependency } from '../package.ts';
import type { Installation } from './installations.ts';
import type { DeclaredDependency, PackageJson } from './package-json.ts';
import { aliasTarget, type Descriptor, folderIn } from './specifier.ts';

const semver = lazy(async () => (await import('semver/functions/satisfies.js')).default);

/** What the dependencies of one installation can be linked to. */
export interface Links {
  readonly installation: Installation;
  readonly byFolder: ReadonlyMap<string, PackageJson>;
  readonly byName: ReadonlyMap<string | undefined, readonly PackageJson[]>;
  /** Undefined where the package manager does not link by range. */
  readonly satisfies: ((version: string, range: string) => boolean) | undefined;
}

/** `byFolder` holds every package of the repository, since a path can lead out of a workspace. */
export async function linksOf(
  installation: Installation,
  byFolder: Links['byFolder'],
): Promise<Links> {
  const { root, members, workspace, settings } = installation;
  const named = [...members, settings.linksRoot ? root : undefined].filter(isDefined);
  return {
    installation,
    byFolder,
    byName: groupBy(named, ({ name }) => name),
    satisfies: workspace && settings.linksByRange ? await semver() : undefined,
  };
}

export function dependenciesOf(manifest: PackageJson, links: Links): Dependency[] {
  return manifest.dependencies.map((declared) => {
    const wanted = realDescriptor(declared, links);
    const local = linkedPackage(declared, manifest.folder, links);
    const name = local?.name ?? wanted.name;
    return {
      name,
      ...(name !== declared.name && { alias: declared.name }),
      ...(wanted.specifier && { range: wanted.specifier }),
      scope: declared.scope,
      ...(local && { local: local.path }),
    };
  });
}

/** What a dependency asks for once its catalog is looked up and its alias is seen through. */
function realDescriptor({ name, specifier }: Descriptor, { installation }: Links): Descriptor {
  const catalog = specifier.startsWith('catalog:')
    ? installation.settings.catalogs.get(specifier.slice('catalog:'.length).trim() || 'default')
    : undefined;
  const written = catalog?.get(name) ?? specifier;
  return aliasTarget(written) ?? { name, specifier: written };
}

export function linkedPackage(
  { name, specifier }: DeclaredDependency,
  dependentFolder: string,
  links: Links,
): PackageJson | undefined {
  const { folder, settings, manager } = links.installation;
  const override = settings.overrides.get(name);
  // `$name` stands for the root's own specifier, and is taken to agree with the dependent's.
  const isOverridden = override !== undefined && !override.startsWith('$');
  const wanted = realDescriptor({ name, specifier: isOverridden ? override : specifier }, links);

  const path = folderIn(wanted.specifier);
  if (path !== undefined) {
    return links.byFolder.get(resolvePath(isOverridden ? folder : dependentFolder, path));
  }
  const namesakes = links.byName.get(wanted.name) ?? [];
  if (wanted.specifier.startsWith('workspace:')) {
    return (
      namesakes.find(({ version }) => wanted.specifier === `workspace:${version}`) ?? namesakes[0]
    );
  }
  // Only pnpm looks in the workspace for the target of an `npm:` alias.
  if (wanted.name !== name && manager.name !== 'pnpm') return undefined;
  return namesakes.find(({ version }) => meetsRange(version, wanted.specifier, links));
}

function meetsRange(version: string | undefined, specifier: string, links: Links): boolean {
  if (!links.satisfies) return false;
  const range = specifier.replace(/^npm:/, '') || '*';
  // All but Yarn let `*` stand for a prerelease too, or for a package with no version.
  if (range === '*' && links.installation.manager.name !== 'yarn') return true;
  return version !== undefined && links.satisfies(version, range);
}
