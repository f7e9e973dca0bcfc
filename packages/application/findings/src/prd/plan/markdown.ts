/* markdown-it, since micromark takes quadratic time on emphasis, lists, tables and much else. */
import { CodegenieError } from '@codegenie/contracts';
import MarkdownIt, { type Token } from 'markdown-it';

/** A judgment. A list takes two levels, and a quote one. */
const MAX_NESTING = 100;

/** A block, with the line on which it starts. */
export interface Part {
  readonly token: Token;
  readonly line: number;
  readonly children: Part[];
}

export function partsOf(markdown: string): Part[] {
  const top: Part[] = [];
  const open: Part[] = [];
  for (const token of createParser().parse(markdown, {})) {
    if (token.nesting === -1) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    const part = { token, line: token.map ? token.map[0] + 1 : (parent?.line ?? 1), children: [] };
    (parent?.children ?? top).push(part);
    // The parser would silently drop what lies deeper.
    if (token.nesting === 1 && open.push(part) >= MAX_NESTING) throw nestedTooDeeply(part.line);
  }
  return top;
}

/** How many lines into its block a piece of text or a code span starts. */
export function linesBefore(inline: Token): number {
  return inline.map?.[0] ?? 0;
}

function createParser(): InstanceType<typeof MarkdownIt> {
  const parser = new MarkdownIt('commonmark', { maxNesting: MAX_NESTING }).enable('table');
  // Nothing is rendered, so a link to `file:` is a link too.
  parser.validateLink = () => true;
  // It gives lines only to blocks. To count breaks would miss those within a code span or a link.
  parser.inline.State = class extends parser.inline.State {
    #counted = 0;
    #lines = 0;

    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      return this.#placed(super.push(type, tag, nesting));
    }

    override pushPending(): Token {
      return this.#placed(super.pushPending());
    }

    #placed(token: Token): Token {
      while (this.#counted < this.pos) if (this.src[this.#counted++] === '\n') this.#lines++;
      token.map = [this.#lines, this.#lines + 1];
      return token;
    }
  };
  return parser;
}

function nestedTooDeeply(line: number): CodegenieError {
  return new CodegenieError(
    'validate_prd_against_graph_failed',
    `Line ${line} of the plan has quotes or lists nested too deeply. Put pasted output in a code block.`,
  );
}
