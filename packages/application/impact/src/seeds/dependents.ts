import { closureOf, type FileTree, groupBy, memoized, memoizedWeakly } from '@codegenie/contracts';
import { ecosystems, isInside, openSource, type Package } from '@codegenie/formats';
import type { Widening } from './model.ts';

/** The packages whose manifests depend on a widened one. They may use it with no import, as they do a preset or a tool. */
export async function dependentsOf(
  widenings: readonly Widening[],
  tree: FileTree,
): Promise<Widening[]> {
  const packages = await packagesIn(tree);
  const dependents = groupBy(
    packages.flatMap((pkg) => pkg.dependencies.map(({ local }) => ({ pkg, local }))),
    ({ local }) => local,
  );
  const folders = packages.map(({ path }) => path);
  const found: Widening[] = [];
  for (const widening of widenings) {
    const reached = closureOf(
      packages.filter(({ path }) => path === widening.folder),
      ({ manifest }) => (dependents.get(manifest) ?? []).map(({ pkg }) => pkg),
    );
    // A workspace's root often depends on its members, and holds the others. Its own tests may start them.
    const holds = (folder: string): boolean => isInside(folder, widening.folder);
    const others = [...reached].filter(
      ({ path }) => !isInside(widening.folder, path) && (widening.isStarted || !holds(path)),
    );
    found.push(
      ...others.map(({ path }) => ({
        ...widening,
        folder: path,
        cause: `${widening.cause}, in a package that this one depends on`,
        isOfTests: true,
        except: holds(path) ? folders.filter((each) => each !== path) : undefined,
      })),
    );
  }
  return found;
}

/** A program is not started by the tests of the libraries that it is built from, though they lie in its folder. */
export async function withoutLibraries(
  widenings: readonly Widening[],
  tree: FileTree,
): Promise<Widening[]> {
  const packages = await packagesIn(tree);
  const byManifest = groupBy(packages, ({ manifest }) => manifest);
  const librariesOf = memoized((folder: string): string[] => {
    const built = closureOf(
      packages.filter(({ path }) => path === folder),
      ({ dependencies }) =>
        dependencies.flatMap(({ local = '', scope }) =>
          scope === 'dev' ? [] : (byManifest.get(local) ?? []),
        ),
    );
    return [...built].flatMap(({ path }) => (path === folder ? [] : path));
  });
  return widenings.map((each) => {
    const except = each.isProgram ? librariesOf(each.folder) : [];
    return except.some((folder) => isInside(each.folder, folder))
      ? { ...each, except, cause: `${each.cause}, unless they are its libraries' own` }
      : each;
  });
}

const packagesIn = memoizedWeakly(async (tree: FileTree): Promise<Package[]> => {
  const source = openSource(tree);
  const used = ecosystems.filter(({ manifests }) =>
    manifests.some((name) => source.named(name).length > 1),
  );
  return (await Promise.all(used.map((ecosystem) => ecosystem.readProject(source)))).flatMap(
    (project) => project.packages,
  );
});
