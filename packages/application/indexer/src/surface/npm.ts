import { isDefined, lazy, memoized, unique } from '@codegenie/contracts';
import {
  entries,
  entryPointsOf,
  type PackageJson,
  parsePackageJson,
  text,
} from '@codegenie/formats/javascript';
import { childOf, isInside, relativePath } from '@codegenie/formats/paths';
import { isAside, isForeign } from '@codegenie/formats/place';
import { offeredBy } from '@codegenie/graph/surface';
import { nearestTo, type OpenExposure } from './exposure.ts';

const MAIN_FIELDS = ['main', 'module', 'types', 'typings', 'browser'];

/** The file that a specifier leads to from a package's folder. */
type Find = (manifest: PackageJson, specifier: string) => string | undefined;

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

  const offeredIn = memoized((manifest: PackageJson) =>
    offeredBy(graph, entryFilesOf(manifest, graph.paths, find)),
  );
  // A private package may be bundled into one that is published.
  const offeredAnywhere = lazy(() => new Set(published.flatMap((one) => [...offeredIn(one)])));
  const programsIn = memoized((manifest: PackageJson) => {
    const programs = programsOf(manifest).map(
      ({ kind, target }) =>
        [find(manifest, `./${relativePath(manifest.folder, target)}`), kind] as const,
    );
    return new Map(programs.reverse());
  });
  return {
    offers(id, path) {
      const owner = nearestTo(path, byFolder);
      return (owner && isPublished(owner) ? offeredIn(owner) : offeredAnywhere()).has(id);
    },
    programAt(id, path) {
      const owner = id === path ? nearestTo(path, byFolder) : undefined;
      return owner && programsIn(owner).get(path);
    },
  };
};

function isPublished({ name, fields, path }: PackageJson): boolean {
  return name !== undefined && !fields.private && !isAside(path);
}

function programsOf(manifest: PackageJson): { kind: 'main' | 'bin'; target: string }[] {
  return entryPointsOf(manifest).flatMap(({ kind, target }) =>
    kind === 'main' || kind === 'bin' ? { kind, target } : [],
  );
}

function entryFilesOf(manifest: PackageJson, paths: readonly string[], find: Find): string[] {
  const { name, exports, fields, folder } = manifest;
  const subpaths = [...(exports?.keys() ?? [])];
  const byName = (subpath: string): string => `${name}${subpath.slice(1)}`;
  const targets = [
    ...MAIN_FIELDS.flatMap((field) => text(fields[field]) ?? []),
    ...[...(exports?.values() ?? [])].flatMap(leavesOf),
  ];
  const specifiers = [
    ...(exports ? subpaths.map(byName) : ['./']),
    ...targets.map((target) => `./${target}`),
  ];
  const patterns = subpaths.filter((subpath) => subpath.includes('*')).map(byName);
  const matches = (path: string): boolean =>
    patterns.some((pattern) =>
      starsFor(relativePath(folder, path)).some(
        (star) =>
          find(
            manifest,
            pattern.replace('*', () => star),
          ) === path,
      ),
    );
  return unique([
    ...specifiers.filter((one) => !one.includes('*')).map((one) => find(manifest, one)),
    ...(patterns.length > 0 ? paths.filter((path) => isInside(folder, path) && matches(path)) : []),
  ]).filter(isDefined);
}

function leavesOf(target: unknown): string[] {
  if (typeof target === 'string') return [target];
  return (Array.isArray(target) ? target : entries(target).map(([, next]) => next)).flatMap(
    leavesOf,
  );
}

/** What the star of a subpath may stand for, if it is to lead to this file. */
function starsFor(path: string): string[] {
  const names = path.replace(/(?:\.d)?\.\w+$/, '').split('/');
  return names.flatMap((_, at) => {
    const stem = names.slice(at).join('/');
    return unique([stem, `${stem}.js`, stem.replace(/\/index$/, '')]);
  });
}
