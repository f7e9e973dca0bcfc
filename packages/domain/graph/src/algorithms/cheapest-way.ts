export interface Search<Move> {
  /** The moves that a way may begin with. */
  readonly first: readonly Move[];
  next(move: Move): readonly Move[];
  /** Moves with the same key lead on alike, so only the cheapest of them is followed. */
  keyOf(move: Move): string;
  isLast(move: Move): boolean;
  /** A positive whole number. By default, 1. */
  costOf?(move: Move): number;
}

interface Way<Move> {
  readonly move: Move;
  readonly before: Way<Move> | undefined;
}

/** Dijkstra's search, with a queue for each cost, as there are few. Of equal ways, the first wins. */
export function cheapestWay<Move>(search: Search<Move>): Move[] | undefined {
  const queues = new Map<number, Way<Move>[]>();
  const followed = new Set<string>();
  const offer = (moves: readonly Move[], before: Way<Move> | undefined, spent: number): void => {
    for (const move of moves) {
      const cost = spent + (search.costOf?.(move) ?? 1);
      const queue = queues.get(cost) ?? [];
      queues.set(cost, queue);
      queue.push({ move, before });
    }
  };
  offer(search.first, undefined, 0);
  while (queues.size > 0) {
    const cost = Math.min(...queues.keys());
    for (const way of queues.get(cost) ?? []) {
      if (search.isLast(way.move)) return movesOf(way);
      const key = search.keyOf(way.move);
      if (followed.has(key)) continue;
      followed.add(key);
      offer(search.next(way.move), way, cost);
    }
    queues.delete(cost);
  }
  return undefined;
}

function movesOf<Move>(last: Way<Move>): Move[] {
  const moves: Move[] = [];
  for (let way: Way<Move> | undefined = last; way; way = way.before) moves.push(way.move);
  return moves.reverse();
}
