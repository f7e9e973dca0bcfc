import { count, printHeader, printRow } from '../table.ts';
import type { Prediction } from './score.ts';
import { KINDS } from './sites/site.ts';

const MOST_NEEDLESS = 10;

export function printScoreHeader(): void {
  printHeader([
    'Repository',
    'Kind',
    'Faults',
    'Failing files',
    'Predicted',
    'Skipped',
    'Best skip',
  ]);
}

export function printScores(name: string, predictions: readonly Prediction[]): void {
  for (const kind of KINDS) {
    const ofKind = predictions.filter(({ fault }) => fault.kind === kind);
    if (ofKind.length > 0) printRow([name, kind, ...scoresOf(ofKind)]);
  }
  printRow([name, 'all', ...scoresOf(predictions)]);
  for (const { fault, error } of predictions) {
    if (error) console.error(`${name}: ${fault.description}: ${error}`);
  }
}

/** Each missed file, then the faults with the most needless predictions. */
export function mistakesIn(name: string, predictions: readonly Prediction[]): string[] {
  const missed = predictions.flatMap((prediction) =>
    missedBy(prediction).map(
      (file) => `${name}  missed    ${file}  ${prediction.fault.description}`,
    ),
  );
  const needless = predictions
    .filter((prediction) => needlessIn(prediction) > 0)
    .sort((a, b) => needlessIn(b) - needlessIn(a))
    .slice(0, MOST_NEEDLESS)
    .map((it) => {
      const share = `${needlessIn(it)} of ${it.predicted.length}`;
      return `${name}  needless  ${share}  ${it.fault.description}`;
    });
  return [...missed, ...needless];
}

function scoresOf(predictions: readonly Prediction[]): string[] {
  const sum = (of: (prediction: Prediction) => number): number =>
    predictions.reduce((total, prediction) => total + of(prediction), 0);
  const failing = sum((it) => it.failing.length);
  const files = sum((it) => it.files);
  return [
    count(predictions.length),
    count(failing),
    percent(1 - sum((it) => missedBy(it).length) / failing),
    percent(1 - sum((it) => it.predicted.length) / files),
    percent(1 - failing / files),
  ];
}

function missedBy({ failing, predicted }: Prediction): string[] {
  return failing.filter((file) => !predicted.includes(file));
}

function needlessIn({ failing, predicted }: Prediction): number {
  return predicted.filter((file) => !failing.includes(file)).length;
}

function percent(share: number): string {
  return Number.isNaN(share) ? 'none' : `${(100 * share).toFixed(1)}%`;
}
