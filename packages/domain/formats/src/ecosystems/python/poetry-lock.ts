import { folderOf, resolvePath } from '../../paths.ts';
import { at, entries, list, text, texts } from '../../syntax/fields.ts';
import { FormatError } from '../../syntax/format-error.ts';
import { parseToml } from '../../syntax/toml.ts';
import type { LockfileFormat } from '../ecosystem.ts';
import { pathFrom } from '../membership.ts';
import { versionText } from '../version-text.ts';
import { requirementTable } from './poetry.ts';
import { parsePyproject } from './pyproject.ts';
import { normalizeName, parseRequirement, type Requirement } from './requirement.ts';
import {
  type Distribution,
  type Edge,
  edgesByName,
  projectRoot,
  toLockGraph,
} from './resolution.ts';

const NEWEST_MAJOR_VERSION = 2;

/** The lists of files to download are most of the text, and hold no fact that is reported. */
const DOWNLOAD_LINE = /^ {4}\{file = "[^\n]*\n/gm;

type FindEdges = (requirements: readonly Requirement[]) => Edge[];

/** The lockfile does not say what the project itself asks for. Its pyproject.toml does. */
export const poetryLock: LockfileFormat = {
  files: ['**/poetry.lock'],
  alsoReads: ['**/pyproject.toml'],
  async read(source, path, packages) {
    const tables = await source.read(path, parsePoetryLock);
    if (!tables) return undefined;
    const locked = tables.map((table, index) => {
      const name = normalizeName(text(at(table, 'name')) ?? '');
      return { table, name, id: `${name}#${index}` };
    });
    const byName = edgesByName(locked);
    const edgesOf: FindEdges = (all) => all.flatMap(({ name, extras }) => byName(name, extras));
    const manifests = new Map(packages.map((pkg) => [pkg.path, pkg.manifest]));
    const distributions = locked.map(({ table, id, name }): Distribution => {
      const folder = folderIn(table, path);
      return {
        id,
        name,
        version: versionText(at(table, 'version')),
        manifest: folder && manifests.get(folder),
        dev: isDev(table),
        ...edgesIn(table, path, edgesOf),
      };
    });
    const project = await source.read(
      resolvePath(folderOf(path), 'pyproject.toml'),
      parsePyproject,
    );
    if (!project) return toLockGraph(distributions);
    const inScopes = (...scopes: string[]): Edge[] =>
      edgesOf(
        (project.requirements ?? []).filter(
          ({ scope, selection }) => scopes.includes(scope) && selection?.kind !== 'environment',
        ),
      );
    const root = projectRoot(project.path, inScopes('runtime', 'optional'), inScopes('dev'));
    return toLockGraph([root, ...distributions]);
  },
};

async function parsePoetryLock(content: string): Promise<readonly unknown[]> {
  const lock = await parseToml(content.replace(DOWNLOAD_LINE, '\n'));
  const version = text(at(lock, 'metadata', 'lock-version')) ?? '1';
  if (!(Number.parseInt(version, 10) <= NEWEST_MAJOR_VERSION)) {
    throw new FormatError(`the lockfile's version is newer than ${NEWEST_MAJOR_VERSION}`);
  }
  return list(at(lock, 'package'));
}

/** Poetry wrote `category` before 1.5, neither until 2.0, and `groups` since. */
function isDev(table: unknown): boolean | undefined {
  const groups = texts(at(table, 'groups') ?? at(table, 'category'));
  return groups.length > 0 ? !groups.includes('main') : undefined;
}

function folderIn(table: unknown, lockfile: string): string | undefined {
  const reference = text(at(table, 'source', 'url'));
  const isFolder = at(table, 'source', 'type') === 'directory';
  return isFolder && reference ? pathFrom(lockfile, reference) : undefined;
}

/** An entry lists every extra that it has, but only the optional dependencies that are in use. */
function edgesIn(
  table: unknown,
  path: string,
  edgesOf: FindEdges,
): Pick<Distribution, 'requires' | 'extras'> {
  const dependencies = requirementTable(at(table, 'dependencies'), path);
  const inUse = new Set(dependencies.map(({ name }) => name));
  const extras = entries(at(table, 'extras')).map(([extra, specifiers]) => {
    const members = texts(specifiers).flatMap((one) => parseRequirement(one, path) ?? []);
    return [normalizeName(extra), edgesOf(members.filter(({ name }) => inUse.has(name)))] as const;
  });
  return {
    requires: edgesOf(dependencies.filter(({ optional }) => !optional)),
    extras: new Map(extras.filter(([, edges]) => edges.length > 0)),
  };
}
