import { groupBy, lazy, memoized } from '@codegenie/contracts';
import { entryPointsOf, type PackageJson, parsePackageJson } from '@codegenie/formats/javascript';
import { childOf, isInside, relativePath } from '@codegenie/formats/paths';
import { isAside, isForeign } from '@codegenie/formats/place';
import { offeredBy } from '@codegenie/graph/surface';
import { nearestTo, type OpenExposure } from './exposure.ts';
import { entryFilesOf, type Find, isOpenedByStar, withDeclarations } from './npm-entries.ts';

interface Program {
  readonly kind: 'main' | 'bin';
  readonly name: string | undefined;
  readonly target: string;
}

export const openExposure: OpenExposure = async (graph, source, tree) => {
  const paths = source.named('package.json').filter((path) => !isForeign(path));
  const all = await source.readAll(paths, parsePackageJson);
  // A nameless manifest below a package only sets the type of its modules.
  const manifests = all.filter(({ name, folder }) => name || folder === '.');
  const byFolder = new Map(manifests.map((manifest) => [manifest.folder, manifest]));
  const published = manifests.filter(isPublished);
  const needsModules = published.length > 0 || manifests.some((one) => programsOf(one).length > 0);
  const modules = needsModules ? await graph.languageOf('index.js')?.openModules(tree) : undefined;
  const find: Find = ({ folder }, specifier) => {
    const found = modules?.resolve({ specifier, isRequire: false }, childOf(folder, 'index.js'));
    return found?.kind === 'file' ? found.path : undefined;
  };

  const starsOf = memoized((manifest: PackageJson) =>
    memoized((path: string) => isOpenedByStar(path, manifest, find)),
  );
  const offeredIn = memoized((manifest: PackageJson) => {
    const hasStar = [...(manifest.exports ?? [])].some(([subpath]) => subpath.includes('*'));
    const own = hasStar ? graph.paths.filter((path) => isInside(manifest.folder, path)) : [];
    const opened = own.filter((path) => graph.isCode(path) && starsOf(manifest)(path));
    return offeredBy(
      graph,
      withDeclarations([...entryFilesOf(manifest, graph, find), ...opened], graph),
    );
  });
  const offeredByFile = memoized((path: string) => offeredBy(graph, [path]));
  // A private package may be bundled into one that is published.
  const offeredAnywhere = lazy(() => new Set(published.flatMap((one) => [...offeredIn(one)])));
  const programsIn = memoized((manifest: PackageJson) =>
    groupBy(programsOf(manifest), ({ target }) =>
      find(manifest, `./${relativePath(manifest.folder, target)}`),
    ),
  );
  const programsAt = (id: string, path: string): readonly Program[] => {
    const owner = id === path ? nearestTo(path, byFolder) : undefined;
    return (owner && programsIn(owner).get(path)) ?? [];
  };
  return {
    offers(id, path) {
      const owner = nearestTo(path, byFolder);
      if (!owner || !isPublished(owner)) return offeredAnywhere().has(id);
      // Where a star opens every file, this spares trying them all.
      return (starsOf(owner)(path) && offeredByFile(path).has(id)) || offeredIn(owner).has(id);
    },
    programAt: (id, path) => programsAt(id, path)[0]?.kind,
    commandsAt: (id, path) => programsAt(id, path).flatMap(({ name }) => name ?? []),
  };
};

function isPublished({ name, fields, path }: PackageJson): boolean {
  return name !== undefined && !fields.private && !isAside(path);
}

function programsOf(manifest: PackageJson): Program[] {
  return entryPointsOf(manifest).flatMap(({ kind, name, target }) =>
    kind === 'main' || kind === 'bin' ? { kind, name, target } : [],
  );
}
