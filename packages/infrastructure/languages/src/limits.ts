/** Judgments. Few people write a line this long, and those are strings, with little punctuation. */
const LONG_LINE = 2000;
const MAX_PUNCTUATION = 2000;
const MAX_PUNCTUATION_IN_BULK = 200;

/** A string, which may be left open, or a run of anything but a quote and `;`, `{` or `(`. */
const NOT_PUNCTUATION = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?|[^;{("']+/g;

/** Why a text is not worth reading as code, if it is not. */
export function whyMinified(text: string): string | undefined {
  let length = 0;
  let punctuation = 0;
  // Each step passes over as many short lines as it can.
  for (let start = 0; start + LONG_LINE < text.length; ) {
    const lastBreak = text.lastIndexOf('\n', start + LONG_LINE);
    if (lastBreak >= start) {
      start = lastBreak + 1;
      continue;
    }
    const end = text.indexOf('\n', start) + 1 || text.length;
    length += end - start;
    punctuation += text.slice(start, end).replace(NOT_PUNCTUATION, '').length;
    start = end;
  }
  const isMinified =
    punctuation > (2 * length > text.length ? MAX_PUNCTUATION_IN_BULK : MAX_PUNCTUATION);
  return isMinified ? `minified: its code is in lines of over ${LONG_LINE} characters` : undefined;
}
