/*
 * The headings and paragraphs at the start of a page in Markdown, reStructuredText or AsciiDoc, with
 * the HTML that READMEs mix in. Read by hand: a parser for Markdown alone (marked) takes 30 ms to
 * load and read one README.
 */

export interface Block {
  /** Set for a heading, from 1. */
  readonly level?: number | undefined;
  /** With its inline markup and line breaks. */
  readonly markup: string;
}

export interface Page {
  /** YAML, unparsed. */
  readonly frontMatter: string | undefined;
  readonly blocks: readonly Block[];
}

/** A judgment: past the longest walls of badges and sponsors. It also bounds the patterns' time. */
export const OPENING_LENGTH = 16_000;

export const FRONT_MATTER = /^---\n(.*?)\n---(?:\n|$)/s;
const COMMENT = /<!--.*?(?:-->|$)/gs;
const CODE = /^ {0,3}```.*?(?:^ {0,3}```|(?!.))|<pre\b.*?(?:<\/pre>|(?!.))/gms;
const HTML_HEADING = /<h([1-6])\b[^<>]*>(.*?)(?:<\/h[1-6]>|$)/gs;
const HTML_BREAK = /<\/?(?:p|div|table|tr|td|details|summary|ul|hr)\b[^<>]*>/g;
const MARKED_HEADING = /^ {0,3}(#{1,6}|={1,6}) +(\S.*)/;
const RULE = /^([=\-~^*#_])\1{2,}$/;

export function parsePage(content: string): Page {
  const opening = content.slice(0, OPENING_LENGTH);
  const [header = '', frontMatter] = FRONT_MATTER.exec(opening) ?? [];
  const body = opening
    .slice(header.length)
    .replace(COMMENT, '')
    .replace(CODE, '\n')
    .replace(HTML_HEADING, asMarkedHeading)
    .replace(HTML_BREAK, '\n\n');
  return { frontMatter, blocks: blocksOf(body.split('\n').map((line) => line.trimEnd())) };
}

/** It keeps a tag, so that a heading which holds only a logo is still a heading. */
function asMarkedHeading(_: string, level: string, inner: string): string {
  return `\n\n${'#'.repeat(Number(level))} <h${level}>${inner.replace(/\s+/g, ' ')}\n`;
}

function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let pending: string[] = [];
  const close = (level?: number): void => {
    if (pending.length > 0) blocks.push({ level, markup: pending.join('\n') });
    pending = [];
  };
  for (const line of lines) {
    const [, marks = '', heading] = MARKED_HEADING.exec(line) ?? [];
    if (RULE.test(line)) close(underlineLevel(line, pending));
    else if (heading || line === '') close();
    else pending.push(line);
    if (heading) blocks.push({ level: marks.length, markup: heading.replace(/ #+$/, '') });
  }
  close();
  return blocks;
}

function underlineLevel(rule: string, above: readonly string[]): number | undefined {
  if (above.length !== 1) return undefined;
  return rule.startsWith('=') ? 1 : 2;
}
