import { compareText, counted, memoized, sumBy } from '@codegenie/contracts';
import { stronglyConnected } from '../algorithms/components.ts';
import type { Fabric, Level, Measures, Piece, Use } from './model.ts';

/** No path or symbol has this id. */
const REST = '/rest';

/** A judgment: it has no more symbols than these, or than this share of its level. */
const SMALL_FILE = { symbols: 20, share: 0.1 } as const;

export interface Window {
  readonly offset: number;
  readonly limit: number;
}

type Uses = ReadonlyMap<string, ReadonlyMap<string, Use>>;

/** Ties pieces together. Those past the limit become one part, which is in no cycle of its own making. */
export function levelOf(
  pieces: readonly Piece[],
  fabric: Fabric,
  { offset, limit }: Window,
): Level {
  const uses = usesAmong(pieces, fabric.usesOf);
  const measure = memoized(fabric.measure);
  const isStray = strayTest(pieces, uses, measure);
  const ranked = pieces
    .map((piece) => ({ piece, weight: isStray(piece) ? -1 : weightOf(measure(piece)) }))
    .sort((a, b) => b.weight - a.weight || compareText(a.piece.id, b.piece.id))
    .map(({ piece }) => piece)
    .slice(offset);
  const count = Math.min(limit, ranked.filter((piece) => !isStray(piece)).length || limit);
  const hasRest = ranked.length > count + 1;
  const shown = hasRest ? withRest(ranked, count) : ranked;
  const groups = shown.map(({ id }) => ({
    id,
    members: id === REST ? ranked.slice(count).map((piece) => piece.id) : [id],
  }));
  const ids = new Set(shown.map(({ id }) => id));
  const cycles = cyclesIn(uses).filter((cycle) => cycle.some((id) => ids.has(id)));
  const cycleOf = new Map(cycles.flatMap((cycle) => cycle.map((id) => [id, cycle])));
  const ties = [...usesAmong(groups, (id) => usesBy(id, uses))].flatMap(([from, own]) =>
    [...own.values()].map(({ to, weight, binds }) => ({
      from,
      to,
      weight,
      inCycle: binds && cycleOf.has(from) && cycleOf.get(from) === cycleOf.get(to),
    })),
  );
  return {
    parts: shown.map((piece) => {
      const { id, kind, name } = piece;
      return { id, kind, name, ...measure(piece) };
    }),
    ties: ties.sort((a, b) => b.weight - a.weight),
    cycles,
    ...(hasRest && { nextOffset: offset + count }),
  };
}

/**
 * What is left for the rest even if it fits: fields beside methods, and beside folders a small file with no
 * tie, which is mostly a tool's settings.
 */
function strayTest(
  pieces: readonly Piece[],
  uses: Uses,
  measure: Fabric['measure'],
): (piece: Piece) => boolean {
  const most = Math.max(
    SMALL_FILE.symbols,
    SMALL_FILE.share * sumBy(pieces, (piece) => measure(piece).symbols),
  );
  const kinds = new Set(pieces.map(({ kind }) => kind));
  const hasFolders = kinds.has('folder') || kinds.has('package');
  const tied = new Set(
    [...uses].flatMap(([from, own]) => (own.size > 0 ? [from, ...own.keys()] : [])),
  );
  return (piece) =>
    piece.kind === 'field'
      ? kinds.has('method')
      : piece.kind === 'file' &&
        hasFolders &&
        !tied.has(piece.id) &&
        measure(piece).symbols <= most;
}

/** A judgment: a file that uses a part says as much of it as a few symbols of its own. */
function weightOf({ symbols, usedBy }: Measures): number {
  return symbols + 3 * usedBy;
}

function withRest(pieces: readonly Piece[], limit: number): Piece[] {
  const rest = pieces.slice(limit);
  const name = counted(rest.length, 'more', 'more');
  const members = rest.flatMap((piece) => piece.members);
  return [...pieces.slice(0, limit), { id: REST, kind: 'rest', name, members }];
}

/** The uses of the members, summed for each pair of groups. */
function usesAmong(
  groups: readonly Pick<Piece, 'id' | 'members'>[],
  usesOf: Fabric['usesOf'],
): Uses {
  const ownerOf = new Map(groups.flatMap(({ id, members }) => members.map((each) => [each, id])));
  return new Map(
    groups.map(({ id, members }) => {
      const summed = new Map<string, Use>();
      for (const use of members.flatMap(usesOf)) {
        const to = ownerOf.get(use.to);
        if (to === undefined || to === id) continue;
        const { weight = 0, binds = false } = summed.get(to) ?? {};
        summed.set(to, { to, weight: weight + use.weight, binds: binds || use.binds });
      }
      return [id, summed];
    }),
  );
}

function usesBy(id: string, uses: Uses): Use[] {
  return [...(uses.get(id)?.values() ?? [])];
}

function cyclesIn(uses: Uses): string[][] {
  const next = (id: string): string[] =>
    usesBy(id, uses).flatMap(({ to, binds }) => (binds ? to : []));
  return stronglyConnected(uses.keys(), next)
    .filter(({ length }) => length > 1)
    .map((cycle) => cycle.sort(compareText))
    .sort((a, b) => b.length - a.length);
}
