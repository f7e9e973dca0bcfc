import { Parser } from 'web-tree-sitter';
import type { WasmFile } from '../shipped.ts';
import { Unreadable } from '../unreadable.ts';
import { flatten } from './flatten.ts';
import { readTables } from './language-tables.ts';
import { addressOf, loadLanguage } from './runtime.ts';
import { SyntaxTree } from './syntax-tree.ts';

export interface Grammar {
  /** The tree is valid until the next parse in any grammar. Throws `Unreadable` beyond a limit. */
  parse(text: string): SyntaxTree;
}

const grammars = new Map<WasmFile, Promise<Grammar>>();

export function loadGrammar(file: WasmFile): Promise<Grammar> {
  const grammar = grammars.get(file) ?? createGrammar(file);
  grammars.set(file, grammar);
  return grammar;
}

async function createGrammar(file: WasmFile): Promise<Grammar> {
  const { language, memory } = await loadLanguage(file);
  const tables = readTables(language, memory.buffer);
  const parser = new Parser().setLanguage(language);
  return {
    parse(text) {
      const tree = parser.parse(text);
      if (!tree) throw new Unreadable('too hard to parse');
      // A `TSTree` starts with its root.
      const flat = flatten(memory.buffer, addressOf(tree), tables);
      tree.delete();
      return new SyntaxTree(text, flat, tables);
    },
  };
}
