import type { RepoSnapshot } from '@codegenie/contracts';
import type { LinkRules } from './link/program.ts';
import type { ResolveModule } from './modules.ts';

/** How a file is read. Extraction is a pure function of this and the file's text. */
export interface Dialect {
  /** Unique among all languages, such as `tsx`. */
  readonly name: string;
  /** As users know it, such as `TypeScript`. */
  readonly label: string;
  /** The kind of the file's own node. */
  readonly kind: 'file' | 'doc' | 'decision';
  readonly language: Language;
}

export interface Language {
  readonly name: string;
  readonly rules: LinkRules;
  /** Reads the files that configure imports. Whatever it reads is watched for changes. */
  openModules(snapshot: RepoSnapshot): Promise<{ resolve: ResolveModule; warnings(): string[] }>;
}

export type Extraction =
  /** `problem` says what could not be read, such as a syntax error, with its line. */
  | { readonly facts: Uint8Array; readonly problem?: string | undefined }
  | { readonly facts?: undefined; readonly problem: string };

export interface ExtractionJob {
  readonly dialect: Dialect;
  readonly size: number;
  /** Undefined if there turns out to be nothing to extract. */
  read(): Promise<string | undefined>;
  done(extraction: Extraction): void;
}

/** Extraction that is under way. It moves only when it is called, so the caller can do other work. */
export interface Extracting {
  /** Finishes the jobs that other threads have done, and gives those more. It does not wait. */
  poll(): Promise<void>;
  /** For a caller with nothing else to do: does one job here, or waits until another thread has. */
  advance(): Promise<void>;
  stop(): void;
}

/** The name of the dialect whose extraction is the language's prelude, whatever the text. */
export const PRELUDE_DIALECT = 'prelude';

/** A stretch of a text, by offsets. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly kind: 'comment' | 'string' | 'text';
}

/** The port to every language that is read. */
export interface Languages {
  readonly all: readonly Language[];
  /** Undefined for a file whose content is not read. */
  dialectOf(path: string): Dialect | undefined;
  /** Starts as many threads as the amount of text pays for. They take the jobs in order. */
  startExtracting(jobs: readonly ExtractionJob[]): Promise<Extracting>;
  /** The parts of a source file that are not code, in order. */
  proseIn(text: string, dialect: Dialect): Promise<readonly Stretch[]>;
}
