/** The signals of each file that was put forward for a task, and which of them was the answer. */
export interface Example {
  readonly files: readonly Readonly<Record<string, number>>[];
  readonly answer: number;
}

/** Each weight is drawn towards 1, since there are few examples, and none may turn against its signal. */
const PULL = 0.1;
const LEAST = 0.2;
const STEPS = 5000;
const RATE = 0.01;

/** Softmax regression, by gradient descent. */
export function fitWeights(examples: readonly Example[]): Record<string, number> {
  const names = [...new Set(examples.flatMap(({ files }) => files.flatMap(Object.keys)))].sort();
  const all = examples.map(({ files, answer }) => ({
    answer,
    rows: files.map((signals) => names.map((name) => signals[name] ?? 0)),
  }));
  let weights = names.map(() => 1);
  for (let step = 0; step < STEPS; step++) {
    const slopes = all.map(({ rows, answer }) => slopeOf(rows, answer, weights));
    weights = weights.map((weight, at) => {
      const slope = slopes.reduce(
        (sum, each) => sum + (each[at] as number),
        2 * PULL * (weight - 1),
      );
      return Math.max(LEAST, weight - RATE * slope);
    });
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at]?.toFixed(1))]));
}

function slopeOf(rows: readonly number[][], answer: number, weights: readonly number[]): number[] {
  const odds = rows.map((row) =>
    Math.exp(row.reduce((sum, value, at) => sum + value * (weights[at] as number), 0)),
  );
  const total = odds.reduce((sum, each) => sum + each, 0);
  return weights.map((_, at) =>
    rows.reduce(
      (sum, row, file) =>
        sum + (row[at] as number) * ((odds[file] as number) / total - Number(file === answer)),
      0,
    ),
  );
}
