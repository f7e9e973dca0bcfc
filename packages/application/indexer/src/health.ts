import { compareText, type SkippedFile } from '@codegenie/contracts';
import { counterpartOf, type Languages } from '@codegenie/graph';
import { Column, isNodeState, State } from './store/entry.ts';
import type { GraphIndex } from './store/graph-index.ts';

export interface CallCounts {
  /** To a symbol of the repository. */
  resolved: number;
  /** Known to leave it, or of a name that none of its symbols has. */
  external: number;
  unresolved: number;
}

export interface Coverage {
  readonly language: string;
  files: number;
  /** Those of the files whose code is read, wholly or in part. */
  read: number;
  symbols: number;
  readonly calls: CallCounts;
  missingImports: number;
}

/** The calls that one language server's answers account for. */
export interface ServerShare {
  readonly server: string;
  readonly resolved: number;
  readonly external: number;
  /** No longer believed, since a file that they stood on has changed. */
  readonly lapsed: number;
}

export interface Health {
  readonly version: string;
  readonly files: number;
  /** With the most files first. */
  readonly languages: readonly Coverage[];
  /** The files that have an import which leads nowhere. */
  readonly withMissingImports: readonly string[];
  readonly skipped: readonly SkippedFile[];
  /** Configuration files that could not be read. */
  readonly warnings: readonly string[];
  readonly overlay?: readonly ServerShare[];
}

/** How much of the repository the graph covers. It opens no record. */
export function healthOf(
  index: GraphIndex,
  languages: Languages,
  unlisted: readonly SkippedFile[],
): Health {
  const names = symbolNamesOf(index);
  const byLanguage = new Map<string, Coverage>();
  let files = 0;
  for (const [position, path] of index.paths.entries()) {
    if (!isNodeState(index.get(position, Column.state))) continue;
    files++;
    const language = languages.dialectOf(path)?.label;
    if (language === undefined) continue;
    const coverage = byLanguage.get(language) ?? emptyCoverage(language);
    byLanguage.set(language, coverage);
    addFile(coverage, index, position, names);
  }
  const { version, configurations } = index.header;
  return {
    version,
    files,
    languages: [...byLanguage.values()].sort(
      (a, b) => b.files - a.files || compareText(a.language, b.language),
    ),
    withMissingImports: index.paths.filter((_, at) => index.get(at, Column.missingImports) > 0),
    skipped: skippedIn(index, unlisted),
    warnings: Object.values(configurations).flatMap(({ warnings }) => warnings),
  };
}

/** Sorted. With `countMissingImports`, it is the part of the health that is quick to tell. */
export function skippedIn({ header }: GraphIndex, unlisted: readonly SkippedFile[]): SkippedFile[] {
  return [...header.problems.map(([path, reason]) => ({ path, reason })), ...unlisted].sort(
    (a, b) => compareText(a.path, b.path),
  );
}

export function countMissingImports(index: GraphIndex): number {
  let count = 0;
  for (let position = 0; position < index.paths.length; position++)
    if (isNodeState(index.get(position, Column.state)))
      count += index.get(position, Column.missingImports);
  return count;
}

function emptyCoverage(language: string): Coverage {
  return {
    language,
    files: 0,
    read: 0,
    symbols: 0,
    calls: { resolved: 0, external: 0, unresolved: 0 },
    missingImports: 0,
  };
}

function addFile(
  coverage: Coverage,
  index: GraphIndex,
  position: number,
  names: ReadonlySet<number>,
): void {
  const get = (column: number): number => index.get(position, column);
  const start = get(Column.firstKey) + get(Column.targets) + get(Column.symbolKeys);
  let unresolved = 0;
  for (let at = start + get(Column.unresolvedCalls) - 1; at >= start; at--) {
    if (names.has(counterpartOf(index.keys[at] as number))) unresolved++;
  }
  coverage.files++;
  coverage.read += Number(get(Column.state) === State.code);
  coverage.symbols += get(Column.symbols);
  coverage.missingImports += get(Column.missingImports);
  coverage.calls.resolved += get(Column.resolvedCalls);
  coverage.calls.external += get(Column.externalCalls) + get(Column.unresolvedCalls) - unresolved;
  coverage.calls.unresolved += unresolved;
}

/** The key of each name that a symbol has. */
export function symbolNamesOf(index: GraphIndex): Set<number> {
  const names = new Set<number>();
  for (let position = 0; position < index.paths.length; position++) {
    if (index.get(position, Column.state) !== State.code) continue;
    const start = index.get(position, Column.firstKey) + index.get(position, Column.targets);
    const end = start + index.get(position, Column.symbolKeys);
    for (let at = start; at < end; at++) names.add(index.keys[at] as number);
  }
  return names;
}
