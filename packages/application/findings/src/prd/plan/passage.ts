import { MAX_NAME_LENGTH } from '../names/spelling.ts';
import { linesBefore, type Part } from './markdown.ts';

/** Stands in a text for a name, so that the words of a name are never read as English. */
export const NAME = '\uFFFC';

export interface Written {
  readonly text: string;
  readonly line: number;
  readonly source: 'code' | 'prose';
}

export interface Passage {
  /** Without markup, and with `NAME` for each of `names`. */
  readonly text: string;
  readonly names: readonly Written[];
  readonly line: number;
}

const WORD = /[\w$][\w$./:-]*(?:\(\))?/g;
/** `taxOf`, `tax_of`, `Cart.total`, `total()` or `src/tax.ts`, but not `macOS`, `Node.js` or `and/or`. */
const LOOKS_LIKE_CODE =
  /^(?:[a-z]{2,}[A-Z][a-z]\w*|[a-zA-Z]\w*_\w+|[A-Z]\w+(?:\.|::)(?!js$)[a-z]\w+|[\w.]+\(\)|[\w.-]+(?:\/[\w.-]+)+\.[a-z]\w*(?:::?[\w.-]+)?)$/;
const SENTENCE_END = /(?<=(?<!\be\.g|\bi\.e|\bvs)[.!?]\s)(?=\s*[\p{Lu}\uFFFC])/u;

/** Of a heading, a paragraph or a cell. */
export function passageOf(block: Part): Passage {
  const names: Written[] = [];
  const pieces = (block.children[0]?.token.children ?? []).map((inline) => {
    const { type, content } = inline;
    const line = block.line + linesBefore(inline);
    if (type === 'code_inline') {
      names.push({ text: content.trim(), line, source: 'code' });
      return NAME;
    }
    if (type === 'softbreak' || type === 'hardbreak') return '\n';
    return type === 'text' ? marked(content.replaceAll(NAME, ''), line, names) : '';
  });
  return { text: pieces.join(''), names, line: block.line };
}

function marked(prose: string, line: number, names: Written[]): string {
  return prose.replace(WORD, (word) => {
    const text = word.replace(/[.:]$/, '');
    if (text.length > MAX_NAME_LENGTH || !LOOKS_LIKE_CODE.test(text)) return word;
    names.push({ text, line, source: 'prose' });
    return NAME + word.slice(text.length);
  });
}

/** Each is on one line, with single spaces. */
export function sentencesOf({ text, names, line }: Passage): Passage[] {
  let [nextName, nextLine] = [0, line];
  return text.split(SENTENCE_END).map((sentence) => {
    const own = names.slice(nextName, nextName + countOf(NAME, sentence));
    const plain = sentence.replace(/\s+/g, ' ').replaceAll('’', "'").trim();
    const result = { text: plain, names: own, line: nextLine };
    nextName += own.length;
    nextLine += countOf('\n', sentence);
    return result;
  });
}

export function countOf(sign: string, text: string): number {
  return text.split(sign).length - 1;
}
