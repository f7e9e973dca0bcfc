import type { Dialect, Language, Stretch } from '@codegenie/graph';
import { type FactsBuilder, Flag, Kind, MODULE, Space } from '@codegenie/graph/facts';

/** Reads the syntax of one language. */
export interface Extractor {
  /**
   * Writes what the text says. Returns the offset of its first syntax error, or -1. Throws
   * `Unreadable` on a text that is beyond a limit.
   */
  extract(text: string, dialect: string, facts: FactsBuilder): number | Promise<number>;
  /** Writes what is built into the language, and returns the text that its offsets refer to. */
  prelude?(facts: FactsBuilder): string;
  /** Without it, the whole text is prose. */
  prose?(text: string, dialect: string): Stretch[];
}

/** All that one language adds. Its heavy parts load when they are first needed. */
export interface LanguageModule extends Language {
  dialectOf(path: string): Dialect | undefined;
  /** About how many milliseconds a megabyte takes. With 0, it is never worth another thread. */
  readonly costPerMegabyte: number;
  /** Set if it is no program code, so that a very long line is no sign of minifying. */
  readonly allowsLongLines?: true;
  loadExtractor(): Promise<Extractor>;
}

/** Declares built-in names, which are given with blanks between them. */
export function declareGlobals(facts: FactsBuilder, names: string): void {
  for (const name of names.trim().split(/\s+/))
    facts.declare(name, Kind.global, Space.all | Flag.member, MODULE);
}
