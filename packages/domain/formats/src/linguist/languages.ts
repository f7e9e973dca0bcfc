import type { Heuristic, Language, LanguageIndex, LinguistData } from './data.ts';
import { firstSatisfied } from './heuristics.ts';
import { interpreterOf } from './shebang.ts';

/** What a file's name says of its language. */
export interface NameClues {
  /** The likeliest first. */
  readonly candidates: readonly Language[];
  readonly heuristics: readonly Heuristic[];
  /** Whether the first candidate is so likely that reading the file is seldom worth it. */
  readonly settled: boolean;
  /** Whether nothing in the file, not even a shebang, can change its language. */
  readonly exact?: boolean;
  readonly binary?: boolean;
}

export interface LanguageTable {
  /** By its name or an alias, in any case. */
  named(alias: string): Language | undefined;
  cluesIn(name: string): NameClues;
  /** The language of a file that starts with `head`. */
  identify(clues: NameClues, head: string): Language | undefined;
}

/**
 * Linguist knows rare rivals for these, such as Qt translations in `.ts` and Smalltalk in `.cs`.
 */
const SETTLED_EXTENSIONS: ReadonlySet<string> = new Set(
  '.cs .ex .html .json .md .php .rs .ts .tsx .txt .yaml .yml'.split(' '),
);

const NO_CLUES: NameClues = { candidates: [], heuristics: [], settled: false };
const BINARY: NameClues = { ...NO_CLUES, binary: true };

export function languageTable(data: LinguistData): LanguageTable {
  const byAlias = lookup(data, data.aliases);
  const byFilename = lookup(data, data.filenames);
  const byInterpreter = lookup(data, data.interpreters);
  const cluesInExtension = extensionClues(data);

  const byContent = ({ candidates, heuristics }: NameClues, head: string): Language | undefined => {
    if (heuristics.length === 0) {
      return candidates[0] ?? (head.startsWith('<?xml ') ? byAlias('xml')?.[0] : undefined);
    }
    const rule = firstSatisfied(heuristics, head);
    if (rule) return data.languages[rule.language];
    // A lone language has a heuristic when its extension, such as `.app`, is too common to trust.
    return candidates.length > 1 ? candidates[0] : undefined;
  };

  return {
    named: (alias) => byAlias(alias.toLowerCase())?.[0],
    cluesIn(name) {
      const candidates = byFilename(name);
      const clues = cluesInExtension(name.toLowerCase());
      if (!candidates) return clues;
      const settled = candidates.length === 1;
      return { candidates, heuristics: clues.heuristics, settled, exact: settled };
    },
    identify(clues, head) {
      if (clues.exact) return clues.candidates[0];
      const scripted = byInterpreter(interpreterOf(head) ?? '');
      if (!scripted) return byContent(clues, head);
      return scripted.find((language) => clues.candidates.includes(language)) ?? scripted[0];
    },
  };
}

function lookup(data: LinguistData, index: LanguageIndex): (key: string) => Language[] | undefined {
  const positions = new Map(index);
  return (key) => positions.get(key)?.flatMap((position) => data.languages[position] ?? []);
}

/** Goes by the longest extension that is known, so `.blade.php` is not `.php`. */
function extensionClues(data: LinguistData): (name: string) => NameClues {
  const byExtension = lookup(data, data.extensions);
  const heuristicsByExtension = new Map(data.heuristics);
  const seen = new Map<string, NameClues>();

  const cluesFor = (extension: string): NameClues | undefined => {
    const candidates = byExtension(extension);
    if (!candidates) return undefined;
    const heuristics = heuristicsByExtension.get(extension) ?? [];
    const alone = candidates.length === 1 && heuristics.length === 0;
    const clues = { candidates, heuristics, settled: alone || SETTLED_EXTENSIONS.has(extension) };
    seen.set(extension, clues);
    return clues;
  };

  const binaryExtensions = new Set(data.binaryExtensions);
  return (name) => {
    for (let dot = name.indexOf('.'); dot !== -1; dot = name.indexOf('.', dot + 1)) {
      const extension = name.slice(dot);
      const clues = seen.get(extension) ?? cluesFor(extension);
      if (clues) return clues;
      if (binaryExtensions.has(extension)) return BINARY;
    }
    return NO_CLUES;
  };
}
