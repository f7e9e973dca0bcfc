/** The characters from `start` up to `end`. */
export interface Region {
  readonly start: number;
  readonly end: number;
}

/** A line, the deeper lines after it, and the lines at its own depth that close their brackets. */
export interface Block extends Region {
  readonly parent: Block | undefined;
  readonly children: readonly Block[];
  /** Whether it ends by opening a bracket that no line closes, or by closing one that none opened. */
  readonly isUnmatched: boolean;
}

interface OpenBlock extends Block {
  readonly parent: OpenBlock | undefined;
  readonly children: OpenBlock[];
  readonly indent: number;
  end: number;
  isUnmatched: boolean;
}

/** A line of code, and the block that it starts or closes. */
export interface Line extends Region {
  readonly block: Block;
}

const COMMENT = /^(?:\/\/|\/\*|\*(?:\s|\/|$))/;
const CONTINUATION = /^(?:[)\]}>]|\/>|<\/|\{$)/;
const CLOSING = /^[)\]}]+[;,]?$/;
const OPENING = /[([{]$/;

/** The structure that indentation shows, which survives where brackets do not match. */
export function outlineOf(text: string): Line[] {
  const lines: Line[] = [];
  let current: OpenBlock | undefined;
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const code = line.trim();
    if (code === '' || COMMENT.test(code)) continue;
    const indent = line.length - line.trimStart().length;
    const [start, end] = [index + indent, index + indent + code.length];
    const keptIndent = continuesBlock(code, indent, current) ? indent : indent - 1;
    while (current && current.indent > keptIndent) current = close(current);
    if (current?.indent !== indent) {
      current = { start, end, indent, parent: current, children: [], isUnmatched: false };
      current.parent?.children.push(current);
    }
    current.end = end;
    const closesNothing = CLOSING.test(code) && !current.isUnmatched;
    current.isUnmatched = closesNothing || OPENING.test(code);
    lines.push({ start, end, block: current });
  }
  while (current) current = close(current);
  return lines;
}

/** A closing bracket that follows a finished line at its own depth belongs to no block. */
function continuesBlock(code: string, indent: number, previous: OpenBlock | undefined): boolean {
  if (!CLOSING.test(code)) return CONTINUATION.test(code);
  return previous !== undefined && (previous.indent > indent || previous.isUnmatched);
}

function close({ parent, end }: OpenBlock): OpenBlock | undefined {
  if (parent) parent.end = end;
  return parent;
}
