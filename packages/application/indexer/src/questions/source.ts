import { isCodegenieError, type RepoSnapshot } from '@codegenie/contracts';
import type { GraphNode } from '@codegenie/graph';
import { isSecretFile, redactFile } from '@codegenie/sanitizer';

/* Judgments: more than nearly any function has, and less than would flood a reader. */
const MAX_LINES = 200;
const MAX_LINE_LENGTH = 400;

export interface Excerpt {
  readonly startLine: number;
  readonly text: string;
  /** How many more lines the node has. */
  readonly omittedLines: number;
}

/** A node's text as it now is, with secrets redacted. Undefined if it has none that may be shown. */
export async function sourceOf(tree: RepoSnapshot, node: GraphNode): Promise<Excerpt | undefined> {
  const text = node.path === undefined ? undefined : await showableText(tree, node.path);
  if (text === undefined) return undefined;
  const lines = redactedLines(text, node.path ?? '');
  const startLine = node.startLine ?? node.line ?? 1;
  const own = lines.slice(startLine - 1, node.endLine ?? (lines.at(-1) === '' ? -1 : undefined));
  const shown = own.slice(0, MAX_LINES).map(clipped);
  return { startLine, text: shown.join('\n'), omittedLines: own.length - shown.length };
}

/** Undefined for a file that holds secrets, or that cannot be read. */
export async function showableText(tree: RepoSnapshot, path: string): Promise<string | undefined> {
  if (isSecretFile(path) || isSecretFile(tree.info(path).linkTarget ?? '')) return undefined;
  try {
    return await tree.readText(path);
  } catch (error) {
    if (isCodegenieError(error, 'unreadable_file')) return undefined;
    throw error;
  }
}

/** The whole text is redacted, since a secret may show itself only by an earlier line. */
export function redactedLines(text: string, path: string): string[] {
  return redactFile(text.replace(/\r\n?/g, '\n'), path).split('\n');
}

export function clipped(line: string): string {
  return line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
}
