import { cutTo, oneLine, tokensIn } from '@codegenie/sdk/text';
import type { Answer, List, Row } from './answer.ts';

/** Of the text and the structured content together. The rest of 8,000 is for headings and the cursor. */
const MAX_TOKENS = 7400;
/** A judgment: enough to act on, and the rest is a call away. */
const FIRST_ROWS = 15;
const CUT_LENGTH = 400;
const MAX_ROW_TOKENS = 3000;

export interface Page {
  readonly text: string;
  readonly data: Record<string, unknown>;
  /** The next page's answer, if there is more. */
  readonly rest: Answer | undefined;
}

/** The lists take rows in turn, so that a long one leaves room for the others. */
export function pageOf(answer: Answer, isJson: boolean): Page {
  const { text = '', data = {}, isSized } = answer;
  const costOf = (part: Row): number =>
    tokensIn(JSON.stringify(part.data) ?? '') * (isJson ? 2 : 1) + tokensIn(part.text) + 3;
  const lists = Object.entries(answer.lists ?? {}).map(([field, list]) => ({
    field,
    list,
    taken: [] as Row[],
  }));
  let left = MAX_TOKENS - (isSized ? 0 : costOf({ text, data }));
  for (let open = lists, at = 0; open.length > 0; at++) {
    open = open.filter(({ list: { rows, first = FIRST_ROWS }, taken }) => {
      const next = at < first ? rows[at] : undefined;
      const row = next && bounded(next, costOf);
      const cost = row ? costOf(row) : Infinity;
      if (!row || cost > left) return false;
      left -= cost;
      return taken.push(row);
    });
  }

  const unfinished = lists.filter(({ list, taken }) => taken.length < list.rows.length);
  const rest = unfinished.map(({ field, list, taken }): [string, List] => [
    field,
    { ...list, rows: list.rows.slice(taken.length), first: Infinity },
  ]);
  const blocks = lists.flatMap(({ list: { heading, rows }, taken }) => {
    const count = taken.length < rows.length ? ` (${taken.length} of ${rows.length})` : '';
    return rows.length > 0
      ? [[`${heading}${count}:`, ...taken.map((row) => oneLine(row.text))].join('\n')]
      : [];
  });
  const all: Record<string, unknown> = { ...data };
  for (const { field, taken } of lists)
    if (isJson || taken.length > 0)
      put(
        all,
        field,
        taken.map((row) => row.data),
      );
  if (rest.length > 0)
    all.remaining = Object.fromEntries(rest.map(([field, { rows }]) => [field, rows.length]));
  return {
    text: [text, ...blocks].filter(Boolean).join('\n\n'),
    data: all,
    rest: rest.length > 0 ? { lists: Object.fromEntries(rest) } : undefined,
  };
}

/** So that any row fits on a page of its own. */
function bounded(row: Row, costOf: (row: Row) => number): Row {
  if (costOf(row) <= MAX_ROW_TOKENS) return row;
  const cut = (text: string): string => cutTo(text, CUT_LENGTH, '… (cut short)');
  return { text: row.text && cut(row.text), data: cut(JSON.stringify(row.data)) };
}

function put(data: Record<string, unknown>, field: string, value: unknown): void {
  const [outer = '', inner] = field.split('.');
  data[outer] = inner === undefined ? value : { ...(data[outer] as object), [inner]: value };
}
