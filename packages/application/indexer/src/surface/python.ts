import { lazy, memoized } from '@codegenie/contracts';
import {
  childOf,
  folderOf,
  foldersUpFrom,
  isInside,
  nameOf,
  relativePath,
} from '@codegenie/formats/paths';
import { isAside, isForeign } from '@codegenie/formats/place';
import {
  normalizeName,
  type PythonManifest,
  parsePyproject,
  parseSetupCfg,
  parseSetupPy,
} from '@codegenie/formats/python';
import type { Parser, Source } from '@codegenie/formats/source';
import { isTestCode } from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';
import { hasProgramPart, offeredBy } from '@codegenie/graph/surface';
import { nearestTo, type OpenExposure } from './exposure.ts';

const PARSERS: Readonly<Record<string, Parser<PythonManifest | undefined>>> = {
  'setup.py': parseSetupPy,
  'setup.cfg': parseSetupCfg,
  'pyproject.toml': parsePyproject,
};

const HIDDEN = /(?:^|\/)_(?!_init__\.pyi?$)/;
const TOOLING = /^(?:scripts?|tools|bin)\//;

export const openExposure: OpenExposure = async (graph, source) => {
  const manifests: PythonManifest[] = [];
  for (const [name, parse] of Object.entries(PARSERS)) {
    const paths = source.named(name).filter((path) => !isForeign(path));
    manifests.push(...(await source.readAll(paths, parse)));
  }
  const libraries = manifests.filter(({ kind, path }) => kind === 'library' && !isAside(path));
  const byFolder = new Map(libraries.map((manifest) => [folderOf(manifest.path), manifest]));
  const isOpen = memoized((path: string): boolean => {
    const owner = nearestTo(path, byFolder);
    return owner !== undefined && isPublicModule(path, owner, source);
  });
  const passedOn = memoized((owner: PythonManifest) => {
    const inits = source
      .named('__init__.py')
      .filter((path) => isInside(folderOf(owner.path), path) && isOpen(path));
    return offeredBy(graph, [...inits, ...inits.flatMap((path) => importedBy(graph, path))]);
  });
  const scripts = lazy(() => new Set(manifests.flatMap((one) => scriptTargetsOf(graph, one))));
  return {
    offers(id, path) {
      const owner = nearestTo(path, byFolder);
      return owner !== undefined && (isOpen(path) || passedOn(owner).has(id));
    },
    programAt(id, path) {
      if (scripts().has(id)) return 'bin';
      const isMain = id === path && (nameOf(path) === '__main__.py' || hasProgramPart(graph, path));
      return isMain ? 'main' : undefined;
    },
  };
};

function isPublicModule(
  path: string,
  { path: manifest, name }: PythonManifest,
  source: Source,
): boolean {
  const root = folderOf(manifest);
  const within = relativePath(root, path);
  const top = within.replace(/\/.*/, '/');
  if (HIDDEN.test(within) || TOOLING.test(within) || isAside(top) || isTestCode(path)) return false;
  const isPackage = (folder: string): boolean =>
    folder !== root && isInside(root, folder) && source.has(childOf(folder, '__init__.py'));
  return (
    top === 'src/' ||
    normalizeName(top.replace(/\/$|\.pyi?$/, '')) === normalizeName(name ?? '') ||
    foldersUpFrom(folderOf(path)).some(isPackage)
  );
}

/** A package passes on the names that it imports, unless it lists its own in `__all__`. */
function importedBy(graph: Graph, path: string): string[] {
  const places = graph.occurrencesIn(path);
  if (places.some(({ kind, name }) => kind === 'export' && name !== '*')) return [];
  return places.flatMap(({ kind, from, name, to }) =>
    kind === 'import' && from === path && name[0] !== '_' && graph.pathOf(to) !== to ? to : [],
  );
}

function scriptTargetsOf(graph: Graph, { path, scripts = [] }: PythonManifest): string[] {
  const commands = graph
    .symbolsIn(path)
    .filter(({ kind, name }) => kind === 'command' && scripts.some((one) => one.name === name));
  return commands.flatMap(({ id }) =>
    graph.edgesFrom(id).flatMap(({ kind, to }) => (kind === 'uses-command' ? to : [])),
  );
}
