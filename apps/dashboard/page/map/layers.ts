import { sumBy } from '@codegenie/sdk/words';

export interface Tie {
  readonly from: string;
  readonly to: string;
  readonly weight: number;
  readonly inCycle: boolean;
}

/* Judgments, from looking at the maps of real repositories. */
const SPARSE_TIES_PER_PART = 1.3;
const DENSE_TIES_PER_PART = 4;
const CYCLE_TIES = 3;

export interface Layers {
  /** The row of each part that has a tie. */
  readonly rows: ReadonlyMap<string, number>;
  /** The ties that are always drawn. */
  readonly major: ReadonlySet<Tie>;
  /** Those that run from the used up to their users, and so close a cycle. */
  readonly closing: ReadonlySet<Tie>;
}

/**
 * Puts users above what they use, in rows of a bounded width. Of a dense level it keeps each part's
 * heaviest use and user, and of a very dense one only users above the median, since all ties together show nothing.
 * `ties` has the heaviest first.
 */
export function layersOf(ties: readonly Tie[], width: number): Layers {
  const order = usersFirst(ties);
  const isForward = ({ from, to }: Tie): boolean => order.indexOf(from) < order.indexOf(to);
  const forward = ties.filter(isForward);
  const closing = ties.filter((tie) => tie.inCycle && !isForward(tie));
  const isSparse = ties.length <= SPARSE_TIES_PER_PART * order.length;
  const major = new Set(isSparse ? ties : closing.slice(0, CYCLE_TIES));
  const keep = (among: readonly Tie[], matches: (tie: Tie) => boolean): void => {
    const heaviest = among.find(matches);
    if (heaviest && ![...major].some((tie) => among.includes(tie) && matches(tie)))
      major.add(heaviest);
  };
  for (const id of order) keep(forward, ({ from }) => from === id);
  const weights = [...major].map(({ weight }) => weight).sort((a, b) => a - b);
  const least =
    ties.length > DENSE_TIES_PER_PART * order.length ? (weights[weights.length >> 1] ?? 0) : 0;
  const strong = forward.filter(({ weight }) => weight >= least);
  for (const id of order) keep(strong, ({ to }) => to === id);
  for (const id of order) keep(ties, ({ from, to }) => from === id || to === id);
  const steps = [...major].map((tie) => (isForward(tie) ? tie : { from: tie.to, to: tie.from }));
  return { rows: rowsOf(order, steps, width), major, closing: new Set(closing) };
}

/** The heuristic of Eades, Lin and Smyth: little weight is left pointing backwards. */
function usersFirst(ties: readonly Tie[]): string[] {
  const left = new Set(ties.flatMap(({ from, to }) => [from, to]));
  const [front, back]: [string[], string[]] = [[], []];
  while (left.size > 0) {
    const open = ties.filter(({ from, to }) => left.has(from) && left.has(to));
    const total = (end: 'from' | 'to', id: string): number =>
      sumBy(open, (tie) => (tie[end] === id ? tie.weight : 0));
    const parts = [...left].map((id) => ({ id, out: total('from', id), into: total('to', id) }));
    const sink = parts.find(({ out }) => out === 0);
    const { id } =
      sink ??
      parts.find(({ into }) => into === 0) ??
      parts.reduce((best, part) => (part.out - part.into > best.out - best.into ? part : best));
    if (sink) back.unshift(id);
    else front.push(id);
    left.delete(id);
  }
  return [...front, ...back];
}

function rowsOf(
  order: readonly string[],
  steps: readonly Pick<Tie, 'from' | 'to'>[],
  width: number,
): Map<string, number> {
  const rows = new Map<string, number>();
  const isFull = (row: number): boolean =>
    [...rows.values()].filter((each) => each === row).length >= width;
  const above = (id: string): number[] =>
    steps.flatMap(({ from, to }) => (to === id ? (rows.get(from) ?? []) : []));
  const below = (id: string): number[] =>
    steps.flatMap(({ from, to }) => (from === id ? (rows.get(to) ?? []) : []));
  for (const id of order) {
    let row = Math.max(-1, ...above(id)) + 1;
    while (isFull(row)) row += 1;
    rows.set(id, row);
  }
  // A part that uses more than use it moves down towards those, which shortens its arrows.
  for (const id of order.toReversed().filter((each) => below(each).length > above(each).length)) {
    let row = Math.min(...below(id)) - 1;
    while (row > (rows.get(id) ?? 0) && isFull(row)) row -= 1;
    rows.set(id, row);
  }
  return rows;
}
