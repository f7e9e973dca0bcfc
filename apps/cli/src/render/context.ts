import type { ResultOf } from '@codegenie/sdk';
import { counted } from '@codegenie/sdk/text';
import { clip, type Page, table } from './page.ts';

const GOAL_WIDTH = 60;

export function renderBundles(
  { bundles, unreadable }: ResultOf<'contextList'>,
  page: Page,
): string[] {
  const rows = bundles.map(({ id, createdAt, goal, tokens, fileCount }) => [
    id.slice(id.indexOf('-') + 1),
    `${createdAt.slice(0, 16).replace('T', ' ')} UTC`,
    counted(fileCount, 'file'),
    counted(tokens, 'token'),
    goal === undefined ? '(no goal)' : clip(goal, page.isLong ? Infinity : GOAL_WIDTH),
  ]);
  const damaged = unreadable.map((id) =>
    page.warn(`${id} is damaged, or is from a later version.`),
  );
  return rows.length + damaged.length > 0 ? [...table(rows), ...damaged] : ['No bundle is saved.'];
}

export function renderDeleted({ deleted }: ResultOf<'contextDelete'>): string[] {
  return [`Deleted ${deleted}.`];
}
