import { type FileTree, groupBy } from '@codegenie/contracts';
import { ecosystems, isInside, openSource } from '@codegenie/formats';
import type { Widening } from './model.ts';

/** The packages whose manifests depend on a widened one. They may use it with no import, as they do a preset or a tool. */
export async function dependentsOf(
  widenings: readonly Widening[],
  tree: FileTree,
): Promise<Widening[]> {
  const source = openSource(tree);
  const used = ecosystems.filter(({ manifests }) =>
    manifests.some((name) => source.named(name).length > 1),
  );
  const packages = (
    await Promise.all(used.map((ecosystem) => ecosystem.readProject(source)))
  ).flatMap((project) => project.packages);
  const dependents = groupBy(
    packages.flatMap((pkg) => pkg.dependencies.map(({ local }) => ({ pkg, local }))),
    ({ local }) => local,
  );
  const found: Widening[] = [];
  for (const widening of widenings) {
    const reached = new Set(packages.filter(({ path }) => path === widening.folder));
    for (const { manifest } of reached)
      for (const { pkg } of dependents.get(manifest) ?? []) reached.add(pkg);
    // A workspace's root often depends on its members, and holds the others.
    const others = [...reached].filter(
      ({ path }) => !isInside(widening.folder, path) && !isInside(path, widening.folder),
    );
    found.push(
      ...others.map(({ path }) => ({
        ...widening,
        folder: path,
        cause: `${widening.cause}, in a package that this one depends on`,
        isOfTests: true,
      })),
    );
  }
  return found;
}
