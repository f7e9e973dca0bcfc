import { clipped, prose } from '@codegenie/formats/markdown-text';

/** A judgment. */
const MAX_LENGTH = 120;

/** A goal's first line as Markdown. A long one ends after a whole word. */
export function titleOf(goal: string): string {
  const line = goal.trim().replace(/[\r\n].*/s, '');
  const short = clipped(line, MAX_LENGTH);
  return short === line ? prose(line) : `${prose(short.slice(0, -1).replace(/\s+\S*$/, ''))} …`;
}
