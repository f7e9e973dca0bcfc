import type { References } from './references.ts';

/** How the generators of sites include a file in Markdown. Each ends where the path starts. */
const LEADS = [
  // PyMdown's snippets
  /--8<-- +["']/,
  // markdown-include and mdx_include
  /\{![>+-]{0,2} */,
  // markdown-include-variants
  /\{\* +/,
  // mdBook
  /\{\{ ?#(?:rustdoc_)?include +/,
  // Jekyll and mkdocs-include-markdown-plugin
  /\{%-? *include(?:_relative +|(?:-markdown)? +["'])/,
  // VitePress
  /<<< +(?:@\/)?/,
  /<!-- ?@include: *(?:@\/)?/,
];

const INCLUDE = new RegExp(`(?:${LEADS.map(({ source }) => source).join('|')})([\\w./@-]+)`, 'y');

/** The source of a pattern for where an include may start, other than in a comment. */
export const INCLUDE_MARK = '--8<|\\{[!*%]|\\{\\{ ?#|<<< ';
const MARKS = new RegExp(INCLUDE_MARK, 'g');

export function readInclude(text: string, at: number, references: References): void {
  INCLUDE.lastIndex = at;
  const path = INCLUDE.exec(text)?.[1];
  if (path) references.path(path, INCLUDE.lastIndex - path.length);
}

/** Generators expand these before they read the Markdown, so they work within a fence too. */
export function readIncludes(
  text: string,
  start: number,
  end: number,
  references: References,
): void {
  const block = text.slice(start, end);
  MARKS.lastIndex = 0;
  for (let mark = MARKS.exec(block); mark; mark = MARKS.exec(block))
    readInclude(text, start + mark.index, references);
}
