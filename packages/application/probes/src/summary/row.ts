/** One line of the summary. */
export interface Row {
  readonly label: string;
  /** What comes before the items, such as their count. */
  readonly lead?: string | undefined;
  /** The most important first, since only as many as fit are shown. */
  readonly items: readonly string[];
  /** How many more there are than the index holds. */
  readonly more?: number | undefined;
}

export function hasContent({ lead, items }: Row): boolean {
  return Boolean(lead) || items.length > 0;
}

/** The row's text, with as many items as fit in `width`. The first is always shown, and whole. */
export function fitRow(
  { lead, items, more = 0 }: Row,
  width: number,
  { separator = ', ', decorate = (item: string): string => item } = {},
): string {
  const textOf = (shown: readonly string[]): string => {
    const rest = items.length - shown.length + more;
    const listed = [...shown, ...(rest > 0 ? [`+${rest} more`] : [])].join(separator);
    return [lead, listed].filter(Boolean).join(': ');
  };
  let count = Math.min(items.length, width);
  while (count > 1 && textOf(items.slice(0, count)).length > width) count -= 1;
  return textOf(items.slice(0, count).map(decorate));
}
