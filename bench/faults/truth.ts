import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeInto } from '../repository.ts';
import type { Kind } from './sites/site.ts';

/** `<repository name>.suite.json`: what the repository's tests do with no fault. */
export interface Suite {
  readonly commit: string;
  readonly runner: string;
  readonly files: readonly string[];
  /** Failed at least once, so never scored. */
  readonly unstable: readonly string[];
}

/** A line of `<repository name>.jsonl`. */
export interface Fault {
  readonly kind: Kind;
  readonly description: string;
  /** A run that did not build, hung or crashed is `unfinished`: which files it would fail is not known. */
  readonly outcome: 'failed' | 'passed' | 'unfinished';
  readonly failing: readonly string[];
  readonly diff: string;
}

export interface Truth {
  readonly suite: Suite;
  readonly faults: readonly Fault[];
}

export function readTruth(folder: string, name: string): Truth | undefined {
  const suite = textOf(join(folder, `${name}.suite.json`));
  if (!suite) return undefined;
  const lines = textOf(join(folder, `${name}.jsonl`)).split('\n');
  return { suite: JSON.parse(suite), faults: lines.slice(0, -1).map((line) => JSON.parse(line)) };
}

export function writeSuite(folder: string, name: string, suite: Suite): void {
  writeInto(folder, `${name}.suite.json`, `${JSON.stringify(suite, null, 2)}\n`);
}

export function appendFault(folder: string, name: string, fault: Fault): void {
  appendFileSync(join(folder, `${name}.jsonl`), `${JSON.stringify(fault)}\n`);
}

function textOf(path: string): string {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}
