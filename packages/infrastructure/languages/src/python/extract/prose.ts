import type { Stretch } from '@codegenie/graph';
import { stretchesMatching } from '../../comments.ts';

/** A comment or a string. Python's are simple enough to need no parser. One left open ends with its line or the text. */
const PROSE =
  /#[^\n]*|("""|''')(?:\\.|[^\\])*?(?:\1|\\?$)|(["'])(?:\\.|[^\\\n])*?(?:\2|(?=\n)|\\?$)/gs;

export function proseIn(text: string): Stretch[] {
  return stretchesMatching(text, PROSE);
}
