// https://docutils.sourceforge.io/docs/ref/rst/restructuredtext.html
import { readDirective } from './directives.ts';
import type { References } from './references.ts';

const EXPLICIT = /^(?<indent>[ \t]*)\.\.(?: +(?<markup>.*)|$)/.source;
const LITERAL = /``(?<literal>[^`\n]+)``/.source;
const INTERPRETED = /(?::(?<role>doc|download|file):)?`(?<content>[^`]{1,500})`(?<link>_)?/.source;
const TOKEN = `${EXPLICIT}|${LITERAL}|${INTERPRETED}|::$`;

const DIRECTIVE = /^([\w:-]+?):: */;
const TARGET = /^_[^:]+: +(?=\S+$)/;

/** The directives whose content is an example, and no markup. */
const VERBATIM = /^(?:code|code-block|sourcecode|doctest|test(?:code|output|setup)|raw|ipython)$/;

/** Reads the part of a text from `start` to `end`, which in Markdown is one block. */
export function scanRestructuredText(
  text: string,
  references: References,
  start = 0,
  end = text.length,
): void {
  const part = text.slice(0, end);
  const tokens = new RegExp(TOKEN, 'gm');
  tokens.lastIndex = start;
  for (let token = tokens.exec(part); token; token = tokens.exec(part)) {
    const { indent, markup = '', literal, role, content, link } = token.groups ?? {};
    const after = tokens.lastIndex;
    if (literal) references.codeSpan(literal, token.index + 2);
    else if (indent !== undefined)
      tokens.lastIndex = readExplicit(part, markup.trimEnd(), after - markup.length, references);
    else if (content === undefined) tokens.lastIndex = endOfBlock(part, token.index);
    else if (role === 'file') references.codeSpan(content, after - 1 - content.length);
    else if (role || (link && content.endsWith('>')))
      readTitled(content, part.indexOf('`', token.index) + 1, references);
  }
}

/** A directive, a link's target or a comment. Returns the offset from which to read on. */
function readExplicit(text: string, markup: string, at: number, references: References): number {
  const lineEnd = at + markup.length;
  const [target] = TARGET.exec(markup) ?? [];
  if (target) references.link(markup.slice(target.length), at + target.length);
  const [lead, name = ''] = DIRECTIVE.exec(markup) ?? [];
  if (!lead) return /^[_[|]/.test(markup) ? lineEnd : endOfBlock(text, at);
  if (VERBATIM.test(name)) return endOfBlock(text, at);
  if (name !== 'toctree') {
    readDirective(name, markup.slice(lead.length), at + lead.length, references);
    return at + lead.length;
  }
  const end = endOfBlock(text, at);
  readContents(text, lineEnd, end, references);
  return end;
}

/** The entries of a `toctree`. */
export function readContents(
  text: string,
  start: number,
  end: number,
  references: References,
): void {
  for (const { 0: line, index } of text.slice(start, end).matchAll(/\S.*/g)) {
    if (!line.startsWith(':')) readTitled(line.trimEnd(), start + index, references);
  }
}

/** A target alone, or as in `Title <target>`. */
function readTitled(content: string, offset: number, references: References): void {
  const start = content.endsWith('>') ? content.lastIndexOf('<') + 1 : 0;
  references.link(start > 0 ? content.slice(start, -1) : content, offset + start);
}

/** The end of the lines that are indented under the one that holds `offset`. */
function endOfBlock(text: string, offset: number): number {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  // What is under an item of a list is indented from the item's text.
  const depth =
    /^[ \t]*(?:(?:[-*+]|[\d#]+\.) +)?/.exec(text.slice(lineStart, offset))?.[0].length ?? 0;
  const lines = /\n([ \t]*)\S/g;
  lines.lastIndex = offset;
  for (let line = lines.exec(text); line; line = lines.exec(text)) {
    if ((line[1] as string).replaceAll('\t', '        ').length <= depth) return line.index;
  }
  return text.length;
}
