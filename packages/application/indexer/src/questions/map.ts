import { CodegenieError } from '@codegenie/contracts';
import { foldersUpFrom, isInside, nameOf } from '@codegenie/formats/paths';
import type { Graph } from '@codegenie/graph';
import type { Communities } from '@codegenie/graph/communities';
import {
  fileFabricOf,
  filePiece,
  type Level,
  levelOf,
  type PartKind,
  type Piece,
  packageNameAt,
  piecesOfFolder,
  piecesOfSymbol,
  symbolFabricOf,
  type Window,
} from '@codegenie/graph/map';

/** No path has this id. */
const LOOSE = '/loose';

export interface Stop {
  readonly id: string;
  readonly kind: PartKind;
  readonly name: string;
}

export interface Mapped extends Level {
  /** From below the top down to this level. */
  readonly trail: Stop[];
}

export interface View extends Window {
  /** Whether tests, examples and the like are drawn too. */
  readonly all: boolean;
}

/** Undefined if the folder has no code. One that has only tests shows them. */
export function mapOfFolder(graph: Graph, folder: string, view: View): Mapped | undefined {
  const fabric = fileFabricOf(graph, view.all);
  const paths = fabric.paths.filter((path) => isInside(folder, path) && path !== folder);
  if (paths.length === 0 && !view.all) return mapOfFolder(graph, folder, { ...view, all: true });
  if (paths.length === 0 && folder !== '.') return undefined;
  const pieces = piecesOfFolder(graph, folder, paths, view.limit);
  return { trail: trailTo(graph, folder), ...levelOf(pieces, fabric, view) };
}

export function mapOfSymbol(graph: Graph, id: string, view: View): Mapped {
  const fabric = symbolFabricOf(graph, graph.pathOf(id) ?? '');
  return { trail: trailTo(graph, id), ...levelOf(piecesOfSymbol(graph, id), fabric, view) };
}

export function mapOfCommunities(graph: Graph, found: Communities, view: View): Mapped {
  const fabric = fileFabricOf(graph, view.all);
  return { trail: [], ...levelOf(piecesOf(found, view), fabric, view) };
}

/** Its files if they fit, and otherwise what it has in `folder`. */
export function mapOfCommunity(
  graph: Graph,
  found: Communities,
  { community, folder }: { readonly community: string; readonly folder: string },
  view: View,
): Mapped {
  const piece = piecesOf(found, view).find(
    ({ id, name, members }) =>
      id === community || name === community || members.includes(community),
  );
  if (!piece) {
    throw new CodegenieError('not_found', `No community has the name or the file "${community}".`, {
      tip: '"codegenie graph communities" lists them.',
    });
  }
  const { members, ...stop } = piece;
  const paths = members.filter((path) => isInside(folder, path));
  const pieces =
    paths.length <= view.limit
      ? paths.map((path) => filePiece(path, folder))
      : piecesOfFolder(graph, folder, paths, view.limit);
  const level = levelOf(pieces, fileFabricOf(graph, view.all), view);
  return { trail: [stop, ...trailTo(graph, folder)], ...level };
}

function piecesOf({ communities, loose }: Communities, { all }: View): Piece[] {
  const pieces = communities.map(({ id, name, files, tests }): Piece => {
    return { id, kind: 'community', name, members: all ? [...files, ...tests] : files };
  });
  const others: Piece = { id: LOOSE, kind: 'community', name: 'No community', members: loose };
  return loose.length > 0 ? [...pieces, others] : pieces;
}

function trailTo(graph: Graph, id: string): Stop[] {
  const path = graph.pathOf(id);
  if (path !== undefined && path !== id) {
    const { kind, name } = graph.end(id);
    return [...trailTo(graph, graph.parentOf(id) ?? path), { id, kind, name }];
  }
  return foldersUpFrom(id)
    .slice(0, -1)
    .reverse()
    .map((each): Stop => {
      if (each === path) return { id: each, kind: 'file', name: nameOf(each) };
      const name = packageNameAt(graph, each);
      return {
        id: each,
        kind: name === undefined ? 'folder' : 'package',
        name: name ?? nameOf(each),
      };
    });
}
