import { lazy, leadingCount, literalPattern, throwIfAborted } from '@codegenie/contracts';
import { isGeneratedName } from '@codegenie/formats/linguist';
import { nameOf } from '@codegenie/formats/paths';
import type { Stretch } from '@codegenie/graph';
import type { CurrentGraph } from '../current-graph.ts';
import { type SourceText, textOf } from './source.ts';

/** A whole word in a file's text. */
export interface Word {
  readonly line: number;
  readonly column: number;
  /** To tell it, the file is parsed. */
  readonly kindOf: () => Promise<Stretch['kind'] | CodeKind>;
}

/** A `member` follows a dot or `::`. A `key` stands as a key, a keyword or an attribute does. */
export type CodeKind = 'code' | 'member' | 'key' | 'callee';

export interface FileWithWord {
  readonly path: string;
  readonly source: SourceText;
  readonly words: readonly Word[];
}

/** Reads every text file but lockfiles, other generated ones and secret ones. It parses few. */
export async function* filesWithWord(
  current: CurrentGraph,
  word: string,
  signal: AbortSignal,
): AsyncGenerator<FileWithWord> {
  const pattern = new RegExp(
    String.raw`(?<![\p{ID_Continue}$])${literalPattern(word)}(?![\p{ID_Continue}$])`,
    'gu',
  );
  for (const path of current.graph.paths) {
    throwIfAborted(signal);
    const source = isGeneratedName(nameOf(path)) ? undefined : await textOf(current, path);
    if (!source?.text.includes(word)) continue;
    const { text } = source;
    const offsets = Array.from(text.matchAll(pattern), ({ index }) => index);
    const prose = lazy(() => keptProseOf(current, path, source));
    if (offsets.length > 0) yield { path, source, words: wordsAt(offsets, text, prose) };
  }
}

const proseBySource = new WeakMap<SourceText, readonly Stretch[]>();

/** A text that is kept is parsed once, whatever words are looked for in it. */
async function keptProseOf(
  current: CurrentGraph,
  path: string,
  source: SourceText,
): Promise<readonly Stretch[]> {
  const stretches = proseBySource.get(source) ?? (await proseOf(current, path, source.text));
  proseBySource.set(source, stretches);
  return stretches;
}

/** All of a file is prose unless its code was read. */
async function proseOf(
  { graph, languages }: CurrentGraph,
  path: string,
  text: string,
): Promise<readonly Stretch[]> {
  const dialect = languages.dialectOf(path);
  const whole: Stretch[] = [{ start: 0, end: text.length, kind: 'text' }];
  return dialect?.kind === 'file' && graph.isRead(path) ? languages.proseIn(text, dialect) : whole;
}

/** One pass, since the offsets and the lines are both in order. */
function wordsAt(
  offsets: readonly number[],
  text: string,
  prose: () => Promise<readonly Stretch[]>,
): Word[] {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let lineEnd = lineEnds.next().value;
  let [line, lineStart] = [1, 0];
  return offsets.map((offset) => {
    for (; lineEnd && lineEnd.index < offset; lineEnd = lineEnds.next().value) {
      line++;
      lineStart = lineEnd.index + lineEnd[0].length;
    }
    const kindOf: Word['kindOf'] = async () => {
      const stretches = await prose();
      const around = stretches[leadingCount(stretches, ({ end }) => end <= offset)];
      return around && around.start <= offset ? around.kind : codeKindAt(text, offset);
    };
    return { line, column: offset - lineStart + 1, kindOf };
  });
}

const AS_KEY =
  /(?<=[{,(]\s{0,200})[^\s,:=(){}]+\s?(?:\??:|=(?![=>])|[,}])|(?<= )[^\s,:=(){}]+=(?![=>])/y;

const AS_CALLEE = /[\p{ID_Continue}$]+\(/uy;

function codeKindAt(text: string, offset: number): CodeKind {
  if (text[offset - 1] === '.' && text[offset - 2] !== '.') return 'member';
  if (text.startsWith('::', offset - 2)) return 'member';
  AS_CALLEE.lastIndex = offset;
  if (AS_CALLEE.test(text)) return 'callee';
  AS_KEY.lastIndex = offset;
  return AS_KEY.test(text) ? 'key' : 'code';
}
