import type { Call, Truth } from './truth.ts';

export interface Score {
  /** How many calls there were to find. */
  readonly wanted: number;
  readonly precision: number;
  readonly recall: number;
  readonly wrong: readonly string[];
  readonly missed: readonly string[];
}

/** Over distinct calls between two files, leaving out those that the oracle could not fix. */
export function score(truth: Truth, calls: readonly Call[]): Score {
  const files = new Set(truth.files);
  const wanted = new Set(truth.calls.filter(([from, to]) => from !== to).map(keyOf));
  const open = new Set(truth.open.map(keyOf));
  const judged = new Set(
    calls
      .filter(([from, to]) => from !== to && files.has(from) && files.has(to))
      .filter(
        ([from, to, name]) => wanted.has(keyOf([from, to, name])) || !open.has(keyOf([from, name])),
      )
      .map(keyOf),
  );
  const wrong = [...judged].filter((call) => !wanted.has(call));
  const missed = [...wanted].filter((call) => !judged.has(call));
  const right = judged.size - wrong.length;
  return {
    wanted: wanted.size,
    precision: right / judged.size,
    recall: right / wanted.size,
    wrong,
    missed,
  };
}

function keyOf(row: readonly string[]): string {
  return row.join('  ');
}
