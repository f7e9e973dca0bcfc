import { cpus } from 'node:os';
import type { Measurement } from './measure.ts';

export function machine(): string {
  return `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`;
}

export function printHeader(cells: readonly string[]): void {
  printRow(cells);
  printRow(cells.map(() => '---'));
}

export function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function count(value: number): string {
  return value.toLocaleString('en');
}

export function time({ milliseconds }: Measurement): string {
  return `${Math.round(milliseconds)} ms`;
}

export function memory(...runs: Measurement[]): string {
  return `${Math.round(Math.max(...runs.map((run) => run.megabytes)))} MB`;
}

export function ratio(a: Measurement, b: Measurement): string {
  return times(a.milliseconds / b.milliseconds);
}

export function times(factor: number): string {
  return `${factor.toFixed(2)}x`;
}
