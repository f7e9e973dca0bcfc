import {
  type FileInfo,
  globMatcher,
  groupBy,
  isCodegenieError,
  lazy,
  messageOf,
  positionFinder,
  type RepoSnapshot,
} from '@codegenie/contracts';
import { nameOf } from './paths.ts';
import { FormatError, lineAt } from './syntax/format-error.ts';

export type Parser<Parsed> = (text: string, path: string) => Parsed | Promise<Parsed>;

/** A repository's files, read so that a bad file costs only its own facts. */
export interface Source {
  readonly files: readonly string[];
  has(path: string): boolean;
  info(path: string): FileInfo;
  /** The files with exactly this name, in any folder. */
  named(name: string): readonly string[];
  matching(globs: readonly string[]): string[];
  /**
   * The parsed file, whose lines reach `parse` ending in `\n` alone. Undefined if it is missing, or
   * if it is bad, which leaves a warning.
   */
  read<Parsed>(path: string, parse: Parser<Parsed>): Promise<Parsed | undefined>;
  /** `read` for each path, leaving out the files that give nothing. */
  readAll<Parsed>(paths: readonly string[], parse: Parser<Parsed | undefined>): Promise<Parsed[]>;
  /** Runs `work`. If it fails, there is a warning about `subject`, and other facts survive. */
  guard<Result>(subject: string, work: () => Promise<Result>): Promise<Result | undefined>;
  /** The start of a file, to see what it is. Empty, with no warning, if it cannot be read. */
  peek(path: string, maxBytes: number): Promise<string>;
  warn(path: string, cause: string, line?: number): void;
  /** Sorted, each as `path:line: cause`. */
  warnings(): string[];
}

export function openSource(snapshot: RepoSnapshot): Source {
  const positionOf = positionFinder(snapshot.files);
  const pathsByName = lazy(() => groupBy(snapshot.files, nameOf));
  const warnings = new Set<string>();

  const source: Source = {
    files: snapshot.files,
    has: (path) => positionOf(path) !== undefined,
    info: (path) => snapshot.info(path),
    named: (name) => pathsByName().get(name) ?? [],
    matching: (globs) => snapshot.files.filter(globMatcher(globs)),
    async read(path, parse) {
      if (!source.has(path)) return undefined;
      return source.guard(path, async () => parse(cleaned(await snapshot.readText(path)), path));
    },
    async guard(subject, work) {
      try {
        return await work();
      } catch (error) {
        if (stopsTheProbe(error)) throw error;
        source.warn(subject, causeOf(error), error instanceof FormatError ? error.line : undefined);
        return undefined;
      }
    },
    async readAll(all, parse) {
      const results = [];
      // One at a time, so that only one file's text is held.
      for (const path of all) {
        const parsed = await source.read(path, parse);
        if (parsed !== undefined) results.push(parsed);
      }
      return results;
    },
    async peek(path, maxBytes) {
      try {
        return await snapshot.readText(path, { maxBytes });
      } catch (error) {
        if (stopsTheProbe(error)) throw error;
        return '';
      }
    },
    warn: (path, cause, line) => void warnings.add(`${path}${line ? `:${line}` : ''}: ${cause}`),
    warnings: () => [...warnings].sort(),
  };
  return source;
}

function stopsTheProbe(error: unknown): boolean {
  return isCodegenieError(error, 'cancelled', 'timeout', 'undeclared_read');
}

/** A file that cannot be read keeps its bare cause apart from the message that names it. */
function causeOf(error: unknown): string {
  return messageOf(isCodegenieError(error, 'unreadable_file') ? error.cause : error);
}

/** Every reader sees the same line endings, whatever system saved the file. */
export function cleaned(text: string): string {
  return withoutConflicts(text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);
}

/** Line-based formats would otherwise read both sides of a conflict as facts. */
function withoutConflicts(text: string): string {
  const offset = text.includes('\n>>>>>>>') ? text.search(/^<{7}(?: |$)/m) : -1;
  if (offset === -1) return text;
  throw new FormatError('unresolved merge conflict', lineAt(text, offset));
}
