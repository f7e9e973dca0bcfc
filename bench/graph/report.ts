import { count, memory, printHeader, printRow, ratio, time, times } from '../table.ts';
import type { Result } from './jobs.ts';

export interface Subject {
  readonly name: string;
  /** Source files in its main language. */
  readonly files: number;
  readonly results: ReadonlyMap<string, Result>;
}

interface Row extends Result {
  readonly name: string;
  readonly files: number;
}

/** One table for each job, with the geometric mean of the ratios to the peer. */
export function printComparison(subjects: readonly Subject[]): void {
  for (const [title, rows] of byJob(subjects)) {
    const ratios = rows.flatMap(({ ours, peer }) =>
      peer ? peer.milliseconds / ours.milliseconds : [],
    );
    console.log(`\n### ${title}\n`);
    printHeader(headings(rows));
    for (const row of rows) printRow(cells(row));
    if (ratios.length > 1)
      printRow(['Geometric mean', '', '', '', '', '', times(geometricMean(ratios))]);
  }
}

/** One table for each job, with our time as a multiple of that on the first repository of its name. */
export function printScaling(subjects: readonly Subject[]): void {
  for (const [title, rows] of byJob(subjects)) {
    console.log(`\n### Scaling: ${title.toLowerCase()}\n`);
    printHeader([...headings(rows), 'Growth']);
    for (const row of rows) {
      const first = rows.find(({ name }) => name === row.name) ?? row;
      printRow([...cells(row), first === row ? '' : ratio(row.ours, first.ours)]);
    }
  }
}

function byJob(subjects: readonly Subject[]): Map<string, Row[]> {
  const jobs = new Map<string, Row[]>();
  for (const { name, files, results } of subjects) {
    for (const [title, result] of results) {
      jobs.set(title, [...(jobs.get(title) ?? []), { name, files, ...result }]);
    }
  }
  return jobs;
}

function headings(rows: readonly Row[]): string[] {
  const ofPeer = rows.some(({ peer }) => peer) ? ["Peer's time", "Peer's memory", 'Faster'] : [];
  return ['Repository', 'Files', 'Time', 'Memory', ...ofPeer];
}

function cells({ name, files, ours, peer }: Row): string[] {
  const ofPeer = peer ? [time(peer), memory(peer), ratio(peer, ours)] : [];
  return [name, count(files), time(ours), memory(ours), ...ofPeer];
}

function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
