import { counted, groupBy } from '@codegenie/contracts';
import { code, namesOf, series } from '@codegenie/formats/markdown-text';
import { isTestCode } from '@codegenie/formats/test-names';
import { besideTests } from '@codegenie/graph/beside-tests';
import type { Report } from '../report/schema.ts';
import { shortIdOf } from '../report/wording.ts';
import { type Block, list } from './document.ts';
import { linesOf } from './summary.ts';

type File = Report['changes'][number];
type Symbols = Report['changedSymbols'];

/** A judgment. */
const NAMES = 3;

const VERBS = {
  deleted: 'removes',
  renamed: 'renames',
  added: 'adds',
  modified: 'changes',
} as const;

/** A line for each file: product code, then tests, then the rest, and of each the largest first. */
export function changesOf({ changes, changedSymbols }: Report, shown: number): Block {
  const byFile = groupBy(changedSymbols, ({ path }) => path);
  const rankOf = ({ path, isCosmetic, changesTopLevel }: File): number => {
    if (isCosmetic || !(changesTopLevel || byFile.has(path))) return 2;
    return isTestCode(path) ? 1 : 0;
  };
  const sizeOf = (file: File): number => file.linesAdded + file.linesRemoved;
  return list(
    changes
      .toSorted((a, b) => rankOf(a) - rankOf(b) || sizeOf(b) - sizeOf(a))
      .map((file) => lineOf(file, byFile.get(file.path) ?? [])),
    shown,
  );
}

function lineOf(file: File, symbols: Symbols): string {
  const lines = linesOf([file]);
  const remarks = remarksOn(file, symbols).filter(Boolean).join('; ');
  return `${code(file.path)}${lines && ` (${lines})`}${remarks && `: ${remarks}`}`;
}

function remarksOn(
  { path, status, from, isCosmetic, changesTopLevel }: File,
  symbols: Symbols,
): string[] {
  if (status === 'deleted') return ['deleted'];
  if (status === 'named') return changesTopLevel ? [] : [symbolsOf(symbols)];
  const tests = symbols.filter(({ kind }) => kind === 'test');
  const isOfTests = isTestCode(path) && tests.length > 0;
  const others = isOfTests ? [] : besideTests(symbols, tests);
  const said = (own: string): string =>
    [
      symbolsOf(others.filter((symbol) => symbol.status === own)),
      testsOf(tests.filter((symbol) => symbol.status === own)),
    ]
      .filter(Boolean)
      .join(', and ');
  if (status === 'added') return [said(status) ? `new, with ${said(status)}` : 'new'];
  return [
    from ? `moved from ${code(from)}` : '',
    isCosmetic ? 'only comments' : '',
    ...Object.entries(VERBS).map(([own, verb]) => said(own) && `${verb} ${said(own)}`),
    changesTopLevel && tests.length === 0 ? 'changes top-level code' : '',
  ];
}

/** Public ones first. */
function symbolsOf(symbols: Symbols): string {
  const sorted = symbols.toSorted((a, b) => Number(b.isPublic) - Number(a.isPublic));
  if (sorted[0]?.status !== 'renamed')
    return namesOf(
      sorted.map(({ name }) => name),
      NAMES,
    );
  const renamings = sorted.map(
    ({ name, from = '' }) => `${code(shortIdOf(from))} to ${code(name)}`,
  );
  return series(renamings, NAMES);
}

function testsOf(tests: Symbols): string {
  return tests.length > 0 ? counted(tests.length, 'test') : '';
}
