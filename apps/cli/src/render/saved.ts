import type { ResultOf } from '@codegenie/sdk';
import { counted, shortSavedId } from '@codegenie/sdk/text';
import { clip, type Page, table } from './page.ts';

const TITLE_WIDTH = 60;

interface Entry {
  readonly id: string;
  readonly createdAt: string;
  readonly cells: readonly string[];
  readonly title: string;
}

export function renderBundles(
  { bundles, unreadable }: ResultOf<'contextList'>,
  page: Page,
): string[] {
  const entries = bundles.map(({ id, createdAt, goal = '(no goal)', tokens, fileCount }) => {
    const cells = [counted(fileCount, 'file'), counted(tokens, 'token')];
    return { id, createdAt, cells, title: goal };
  });
  return shelfOf('bundle', entries, unreadable, page);
}

export function renderReports(
  { reports, unreadable }: ResultOf<'impactList'>,
  page: Page,
): string[] {
  const entries = reports.map(({ risk, changedFileCount, impactedFileCount, ...report }) => ({
    ...report,
    cells: [risk, `${changedFileCount} changed`, `${impactedFileCount} affected`],
  }));
  return shelfOf('report', entries, unreadable, page);
}

export function renderDeleted({ deleted }: ResultOf<'contextDelete'>): string[] {
  return [`Deleted ${deleted}.`];
}

function shelfOf(
  noun: string,
  entries: readonly Entry[],
  unreadable: readonly string[],
  page: Page,
): string[] {
  const rows = entries.map(({ id, createdAt, cells, title }) => [
    shortSavedId(id),
    `${createdAt.slice(0, 16).replace('T', ' ')} UTC`,
    ...cells,
    clip(title, page.isLong ? Infinity : TITLE_WIDTH),
  ]);
  const damaged = unreadable.map((id) =>
    page.warn(`${id} is damaged, or is from a later version.`),
  );
  return rows.length + damaged.length > 0 ? [...table(rows), ...damaged] : [`No ${noun} is saved.`];
}
