import { isCodegenieError, type RepoSnapshot } from '@codegenie/contracts';
import type { GraphNode } from '@codegenie/graph';
import { isSecretFile, redactCode, redactSecrets } from '@codegenie/sanitizer';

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

/** In these a value needs quotes to be a secret. In configuration and in scripts it does not. */
const PROGRAM =
  /\.(?:[cm]?[jt]sx?|pyi?|vue|svelte|go|rs|java|kt|scala|cs|c|cc|cpp|h|hpp|swift|rb|php|dart)$/;

/** The whole text is redacted first, since a private key shows itself only by its first line. */
export function redactedLines(text: string, path: string): string[] {
  return redactedRanges(text, path)(0);
}

/** The same, for a few parts of a long text. Lines count from 0, and the end is not included. */
export function redactedRanges(
  text: string,
  path: string,
): (start: number, end?: number) => string[] {
  const lines = redactCode(text.replace(/\r\n?/g, '\n')).split('\n');
  return (start, end) =>
    PROGRAM.test(path) ? lines.slice(start, end) : lines.slice(start, end).map(redactSecrets);
}

export function clipped(line: string): string {
  return line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
}
