import { globMatcher } from '@codegenie/contracts';
import { type Ecosystem, folderOf, foldersUpFrom, type Package } from '@codegenie/formats';

/** The packages that this ecosystem read. Maven and Gradle differ only in their files. */
export function packagesIn(ecosystem: Ecosystem, packages: readonly Package[]): Package[] {
  const ofType = packages.filter((pkg) => pkg.ecosystem === ecosystem.purlType);
  if (ofType.length === 0) return [];
  const isProjectFile = globMatcher(ecosystem.projectFiles);
  return ofType.filter((pkg) => isProjectFile(pkg.manifest));
}

/** Finds the package whose folder is the nearest one around a file. */
export function ownerFinder(packages: readonly Package[]): (path: string) => Package | undefined {
  const byFolder = new Map(packages.toReversed().map((pkg) => [pkg.path, pkg]));
  const owners = new Map<string, Package | undefined>();
  return (path) => {
    const folder = folderOf(path);
    if (!owners.has(folder)) {
      const nearest = foldersUpFrom(folder).find((above) => byFolder.has(above));
      owners.set(folder, nearest === undefined ? undefined : byFolder.get(nearest));
    }
    return owners.get(folder);
  };
}
