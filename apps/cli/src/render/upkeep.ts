import type { ResultOf } from '@codegenie/sdk';
import { counted } from '@codegenie/sdk/text';
import { type Page, table } from './page.ts';

export function renderDoctor({ checks }: ResultOf<'doctor'>): string[] {
  return table(checks.map(({ status, name, detail }) => [status, name, detail]));
}

export function renderAudit({ runs, mismatches }: ResultOf<'auditVerify'>, page: Page): string[] {
  return [
    `${counted(runs, 'run')} checked, ${counted(mismatches.length, 'mismatch', 'mismatches')}.`,
    ...mismatches.map(({ path, problem }) => page.warn(`${path}: ${problem}`)),
  ];
}

export function renderGc({
  keptEntries,
  removedEntries,
  freedBytes,
}: ResultOf<'cacheGc'>): string[] {
  const removed = counted(removedEntries, 'entry', 'entries');
  return [`Removed ${removed} (${Math.ceil(freedBytes / 1000)} KB), and kept ${keptEntries}.`];
}
