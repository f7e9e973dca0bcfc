import type { ResultOf } from '@codegenie/sdk';
import { figure, kindNameOf, qualifiedNameOf, shortIdOf } from '@codegenie/sdk/text';
import { clip, type Page } from '../page.ts';

/* Judgments: several lists fit on a screen, and one long name does not push the others aside. */
const LIST_LENGTH = 10;
const MAX_COLUMN_WIDTH = 76;
const MIN_REMARK_WIDTH = 40;

export const TOP_LEVEL = '(top level)';

interface Placed {
  readonly path?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

interface Named extends Placed {
  readonly id: string;
  readonly kind: ResultOf<'graphInspect'>['node']['kind'];
  readonly name: string;
}

/** A row's last cell is a remark, and is dimmed. */
export type Row = readonly string[];

/** A heading over aligned rows. Nothing at all if there are no rows. */
export function listing(
  heading: string,
  rows: readonly Row[],
  page: Page,
  limit = LIST_LENGTH,
): string[] {
  if (rows.length === 0) return [];
  const { shown, rest } = capped(rows, page, limit);
  return [page.bold(heading), ...[...aligned(shown, page), ...rest].map((line) => `  ${line}`)];
}

/** The first items, and a line that says how to get the others. */
export function capped<Item>(
  items: readonly Item[],
  page: Page,
  limit: number,
): { shown: readonly Item[]; rest: string[] } {
  // The line about the rest would take the place of a single item.
  if (page.isLong || items.length <= limit + 1) return { shown: items, rest: [] };
  const rest = page.dim(`and ${figure(items.length - limit)} more, which --long lists`);
  return { shown: items.slice(0, limit), rest: [rest] };
}

export function aligned(rows: readonly Row[], page: Page): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [at, { length }] of row.entries()) {
      widths[at] = Math.max(widths[at] ?? 0, Math.min(length, MAX_COLUMN_WIDTH));
    }
  }
  return rows.map((row) => {
    const cells = row
      .slice(0, -1)
      .flatMap((cell, at) => (widths[at] ? cell.padEnd(widths[at]) : []));
    const [lead, remark] = [page.plain(cells.join('  ')), row.at(-1)];
    const room = Math.max(MIN_REMARK_WIDTH, page.width - lead.length - 4);
    return remark
      ? `${lead}  ${page.dim(page.isLong ? remark : clip(remark, room))}`
      : lead.trimEnd();
  });
}

/** As an editor opens it. Empty for what is outside the repository. */
export function placeOf({ path, line, column }: Placed): string {
  return [path, line, column].filter(Boolean).join(':');
}

/** `Cart.total` for a symbol, and the path for a file. */
export function labelOf(node: Named): string {
  return node.id === node.path ? node.id : clip(qualifiedNameOf(node), MAX_COLUMN_WIDTH);
}

/** `a`, `a, and b`, `a, b, and c`, without the parts that are empty. */
export function sentenceOf(parts: readonly (string | false)[]): string {
  const said = parts.filter(Boolean);
  return said.length > 1 ? `${said.slice(0, -1).join(', ')}, and ${said.at(-1)}` : said.join('');
}

/** What is worth saying of how an edge is known. */
export function evidenceOf(known: { evidence: string; server?: string | undefined }): string {
  const { evidence, server } = known;
  const marks = [evidence === 'alternative' && 'one of several targets', server && `by ${server}`];
  return marks.filter(Boolean).join(', ');
}

/** The name, what it is, and where. */
export function titleOf(node: ResultOf<'graphInspect'>['node'], page: Page): string {
  const { signature = '' } = node;
  const isDeclaredUnsafe = /\bunsafe (?:extern|fn|trait)\b/.test(signature);
  const traits = [
    node.exported && 'exported',
    node.unsafe && isDeclaredUnsafe && 'unsafe',
    node.language,
    node.path ? kindNameOf(node) : 'external package',
    node.unsafe && !isDeclaredUnsafe && 'with an unsafe block',
  ];
  const place = node.line ? `  ${page.plain(placeOf(node))}` : '';
  return `${page.bold(labelOf(node))}  ${page.dim(traits.filter(Boolean).join(' '))}${place}`;
}

/** An id without its file, which is enough beside a place. */
export function shortId(id: string): string {
  const short = shortIdOf(id);
  return short === id ? id : short.replace(/^package:/, '');
}

export function unresolvedCalls(
  calls: ResultOf<'graphInspect'>['unresolved'],
  page: Page,
): string[] {
  const rows = calls.map(({ from, path, line }) => [
    placeOf({ path, line }),
    from === path ? TOP_LEVEL : clip(shortId(from), MAX_COLUMN_WIDTH),
    '',
  ]);
  return listing('Unresolved calls of that name, which may be of something else', rows, page);
}
