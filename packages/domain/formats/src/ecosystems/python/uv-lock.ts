import { folderOf } from '../../paths.ts';
import { at, entries, fields, list, text, texts } from '../../syntax/fields.ts';
import { FormatError } from '../../syntax/format-error.ts';
import { parseToml } from '../../syntax/toml.ts';
import type { LockfileFormat } from '../ecosystem.ts';
import { pathFrom } from '../membership.ts';
import type { Package } from '../package.ts';
import { versionText } from '../version-text.ts';
import { normalizeName } from './requirement.ts';
import {
  type Distribution,
  type Edge,
  edgesByName,
  projectRoot,
  toLockGraph,
} from './resolution.ts';

/**
 * The lists of files to download are nine tenths of the text, and hold no fact that is reported.
 */
const DOWNLOAD_LINE = /^(?:sdist = | {4})\{ url = "[^\n]*\n/gm;

export const uvLock: LockfileFormat = {
  files: ['**/uv.lock'],
  async read(source, path, packages) {
    const lock = await source.read(path, parseUvLock);
    return lock ? toLockGraph(distributionsOf(lock, path, packages)) : undefined;
  },
};

async function parseUvLock(content: string): Promise<unknown> {
  const lock = await parseToml(content.replace(DOWNLOAD_LINE, '\n'));
  if (at(lock, 'version') !== 1) throw new FormatError("the lockfile's version is not 1");
  return lock;
}

function distributionsOf(
  lock: unknown,
  path: string,
  packages: readonly Package[],
): Distribution[] {
  const manifests = new Map(packages.map((pkg) => [pkg.path, pkg.manifest]));
  const locked = list(at(lock, 'package') ?? at(lock, 'distribution')).map((table, index) => ({
    table,
    name: nameIn(table),
    // Leaves out the source, whose URL may hold a password.
    id: `${nameIn(table)}#${index}`,
  }));
  const byName = edgesByName(locked);
  const byFork = new Map(locked.map(({ table, id }) => [forkOf(table), id]));
  const edgesOf = (references: unknown): Edge[] =>
    list(references).flatMap((reference) => {
      const extras = texts(at(reference, 'extra') ?? at(reference, 'extras'));
      const id = byFork.get(forkOf(reference));
      return id ? [{ id, extras }] : byName(nameIn(reference), extras);
    });
  const edgesOfGroups = (groups: unknown): Edge[] => Object.values(fields(groups)).flatMap(edgesOf);

  const distributions = locked.map(({ table, id, name }): Distribution => {
    const folder = folderIn(table, path);
    const extras = entries(at(table, 'optional-dependencies'));
    return {
      id,
      name,
      version: versionText(at(table, 'version')),
      manifest: folder && (manifests.get(folder) ?? (folder === folderOf(path) ? path : undefined)),
      requires: edgesOf(at(table, 'dependencies')),
      extras: new Map(extras.map(([extra, references]) => [extra, edgesOf(references)])),
      devRequires: edgesOfGroups(at(table, 'dev-dependencies')),
    };
  });
  // A workspace root with no `project` table has no entry, and keeps its groups here.
  const devRequires = [
    ...edgesOf(at(lock, 'manifest', 'requirements')),
    ...edgesOfGroups(at(lock, 'manifest', 'dependency-groups')),
  ];
  if (devRequires.length === 0) return distributions;
  return [projectRoot(manifests.get(folderOf(path)) ?? path, [], devRequires), ...distributions];
}

function nameIn(table: unknown): string {
  return normalizeName(text(at(table, 'name')) ?? '');
}

/** A reference gives the version and source only where the lockfile holds several of one name. */
function forkOf(table: unknown): string {
  return JSON.stringify([
    nameIn(table),
    text(at(table, 'version')),
    entries(at(table, 'source')).flat().map(text),
  ]);
}

function folderIn(table: unknown, lockfile: string): string | undefined {
  const { editable, virtual, directory } = fields(at(table, 'source'));
  const reference = text(editable ?? virtual ?? directory);
  return reference && pathFrom(lockfile, reference);
}
