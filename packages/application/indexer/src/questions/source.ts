import { cutTo, isCodegenieError, lazy, memoizedWeakly } from '@codegenie/contracts';
import type { Graph, GraphNode } from '@codegenie/graph';
import { isSecretFile, redactFile } from '@codegenie/sanitizer';
import type { CurrentGraph } from '../current-graph.ts';

/** A judgment: more would flood a reader. */
const MAX_LINE_LENGTH = 400;
/** A judgment: all the text of a repository of some thousands of files. */
const MAX_KEPT_LENGTH = 32_000_000;

export interface Excerpt {
  readonly startLine: number;
  readonly text: string;
  /** How many more lines the node has. */
  readonly omittedLines: number;
}

/** A file's text. Only `shown` may reach a user. */
export interface SourceText {
  readonly text: string;
  /** Its lines. The whole text is redacted, since a secret may show itself only by an earlier line. */
  readonly shown: () => readonly string[];
}

type Files = Pick<CurrentGraph, 'graph' | 'tree'>;

/** A node's text as it now is, with secrets redacted. Undefined if it has none that may be shown. */
export async function sourceOf(
  current: Files,
  node: GraphNode,
  maxLines: number,
): Promise<Excerpt | undefined> {
  const lines = node.path === undefined ? undefined : (await textOf(current, node.path))?.shown();
  if (lines === undefined) return undefined;
  const startLine = node.startLine ?? node.line ?? 1;
  const own = lines.slice(startLine - 1, node.endLine ?? (lines.at(-1) === '' ? -1 : undefined));
  const shown = own.slice(0, maxLines).map(clipped);
  return { startLine, text: shown.join('\n'), omittedLines: own.length - shown.length };
}

/** A graph lasts only as long as no file changes, and so may keep their texts. */
const keptWith = memoizedWeakly((_: Graph) => ({
  texts: new Map<string, SourceText>(),
  length: 0,
}));

/** Undefined for a file that holds secrets, or that cannot be read. */
export async function textOf(
  { graph, tree }: Files,
  path: string,
): Promise<SourceText | undefined> {
  const kept = keptWith(graph);
  const known = kept.texts.get(path);
  if (known) return known;
  if (isSecretFile(path) || isSecretFile(tree.info(path).linkTarget ?? '')) return undefined;
  try {
    const text = await tree.readText(path);
    const shown = lazy(() => redactFile(text.replace(/\r\n?/g, '\n'), path).split('\n'));
    const source = { text, shown };
    if (kept.length + text.length <= MAX_KEPT_LENGTH) {
      kept.length += text.length;
      kept.texts.set(path, source);
    }
    return source;
  } catch (error) {
    if (isCodegenieError(error, 'unreadable_file')) return undefined;
    throw error;
  }
}

export function clipped(line: string): string {
  return cutTo(line, MAX_LINE_LENGTH);
}
