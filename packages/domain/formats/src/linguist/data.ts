import { lazy } from '@codegenie/contracts';

export interface Language {
  readonly name: string;
  readonly type: 'programming' | 'markup' | 'data' | 'prose';
  /** The language under which GitHub counts it, such as TypeScript for TSX. */
  readonly group?: string | undefined;
}

/** Pairs from a key to positions in `languages`, the likeliest first. */
export type LanguageIndex = readonly (readonly [key: string, languages: readonly number[]])[];

/** It holds if any of the patterns matches or, when negated, if none does. */
export interface Condition {
  readonly patterns: readonly string[];
  readonly negated?: boolean;
}

export interface Heuristic {
  readonly language: number;
  readonly conditions: readonly Condition[];
}

/** Sources of regular expressions, apart by what they must see, so that few run for each file. */
export interface PathPatterns {
  /** For a folder's path with a trailing slash. */
  readonly folder: string;
  readonly name: string;
  /** For the whole path of a file whose folder matches `within`. */
  readonly path: string;
  readonly within: string;
}

/** What scripts/generate-linguist.ts makes of GitHub Linguist's data. */
export interface LinguistData {
  readonly origin: string;
  readonly languages: readonly Language[];
  readonly aliases: LanguageIndex;
  readonly filenames: LanguageIndex;
  readonly interpreters: LanguageIndex;
  readonly extensions: LanguageIndex;
  readonly heuristics: readonly (readonly [extension: string, rules: readonly Heuristic[]])[];
  readonly binaryExtensions: readonly string[];
  readonly vendored: PathPatterns;
  readonly documentation: PathPatterns;
}

export const linguistData = lazy(async (): Promise<LinguistData> => {
  return JSON.parse((await import('./linguist.generated.ts')).json);
});
