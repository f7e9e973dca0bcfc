import { Parser, type Tree } from 'web-tree-sitter';
import type { WasmFile } from '../shipped.ts';
import { flatten } from './flatten.ts';
import { readTables } from './language-tables.ts';
import { addressOf, loadLanguage } from './runtime.ts';
import type { FlatTree, Vocabulary } from './syntax-tree.ts';

export interface TreeSource {
  readonly vocabulary: Vocabulary;
  /** Gives nothing for a text that takes too much work. */
  parse(text: string): FlatTree | undefined;
}

/*
 * Work is counted, not timed, so that a file fares the same on every machine. The limits are a few
 * seconds and 1.3 GB for the worst texts that we could make. Ordinary code takes a step a character.
 */
const MAX_STEPS = 5_000_000;
const STEPS_PER_CALLBACK = 100;
const RECOVERY_WEIGHT = 3;
/** A scanner may look far ahead at every token, as Python's does through a run of comments. */
const MAX_CHARACTERS_READ = 100_000_000;

/*
 * The one exception. In a long run of tokens that make no sense, each step of recovery costs more than the
 * last, and neither a count nor `hasError` shows it: 8 KB take two seconds, and 800 KB would take hours.
 * Judgments. A longer pause between two callbacks is that of a stopped process.
 */
const MAX_PARSING_MS = 60_000;
const MAX_PAUSE_MS = 1000;

/** The library copies a chunk anew whenever it steps back across a chunk's start. */
const CHUNK_LENGTH = 1024;

/** Runs tree-sitter in this thread. */
export async function openTreeSource(file: WasmFile): Promise<TreeSource> {
  const { language, memory } = await loadLanguage(file);
  const tables = readTables(language, memory.buffer);
  const parser = new Parser().setLanguage(language);
  const { types, isNamed, fields } = tables;
  return {
    vocabulary: { types, isNamed, fields },
    parse(text) {
      const tree = parseWithinLimits(parser, text);
      // A `TSTree` starts with its root.
      const flat = tree && flatten(memory.buffer, addressOf(tree), tables);
      tree?.delete();
      return flat;
    },
  };
}

function parseWithinLimits(parser: Parser, text: string): Tree | undefined {
  let steps = 0;
  let charactersRead = 0;
  let parsingMs = 0;
  let lastCallback = performance.now();
  const isOverLimit = (): boolean =>
    steps > MAX_STEPS || charactersRead > MAX_CHARACTERS_READ || parsingMs > MAX_PARSING_MS;
  const read = (start: number): string => {
    const chunk = isOverLimit() ? '' : chunkAt(text, start);
    charactersRead += chunk.length;
    return chunk;
  };
  const tree = parser.parse(read, null, {
    progressCallback({ hasError }) {
      steps += STEPS_PER_CALLBACK * (hasError ? RECOVERY_WEIGHT : 1);
      const now = performance.now();
      parsingMs += Math.min(now - lastCallback, MAX_PAUSE_MS);
      lastCallback = now;
      return isOverLimit();
    },
  });
  if (tree && !isOverLimit()) return tree;
  tree?.delete();
  // Otherwise the next parse would resume this one.
  parser.reset();
  return undefined;
}

/** A chunk must not end inside a surrogate pair. */
function chunkAt(text: string, start: number): string {
  const end = start + CHUNK_LENGTH;
  return text.slice(start, (text.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end);
}
