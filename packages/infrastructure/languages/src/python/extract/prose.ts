import type { Stretch } from '@codegenie/graph';

/** A comment or a string. Python's are simple enough to need no parser. One left open ends with its line or the text. */
const PROSE = /#[^\n]*|("""|''')(?:\\.|[^\\])*?(?:\1|$)|(["'])(?:\\.|[^\\\n])*?(?:\2|(?=\n)|$)/gs;

export function proseIn(text: string): Stretch[] {
  return Array.from(text.matchAll(PROSE), ({ 0: found, index: start }) => ({
    start,
    end: start + found.length,
    kind: found[0] === '#' ? 'comment' : 'string',
  }));
}
