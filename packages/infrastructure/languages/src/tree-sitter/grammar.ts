import { isAddressSpaceTight, startCompanion } from '@codegenie/exec';
import { entryFile, type WasmFile } from '../shipped.ts';
import { Unreadable } from '../unreadable.ts';
import { SyntaxTree, type Vocabulary } from './syntax-tree.ts';
import type { TreeSource } from './tree-source.ts';

export interface Grammar {
  /** The tree is valid until the next parse in any grammar. Throws `Unreadable` beyond a limit. */
  parse(text: string): SyntaxTree;
}

/** The same as for scripts. CPython itself refuses 200 levels of brackets. */
const MAX_DEPTH = 1000;

const grammars = new Map<WasmFile, Promise<Grammar>>();

export function loadGrammar(file: WasmFile): Promise<Grammar> {
  const grammar = grammars.get(file) ?? openSource(file).then(grammarOver);
  grammars.set(file, grammar);
  return grammar;
}

/** Both are loaded on demand, so that a repository without such files pays for neither. */
async function openSource(file: WasmFile): Promise<TreeSource> {
  const companion = entryFile('companion');
  if (companion && isAddressSpaceTight()) {
    const { COMPANION_FLAG, treeSourceThrough } = await import('./companion.ts');
    return treeSourceThrough(startCompanion([COMPANION_FLAG, companion, file]));
  }
  const { openTreeSource } = await import('./tree-source.ts');
  return openTreeSource(file);
}

function grammarOver(source: TreeSource): Grammar {
  const { types, isNamed, fields } = source.vocabulary;
  const vocabulary: Vocabulary = {
    types: types.map(internalised),
    isNamed,
    fields: fields.map(internalised),
  };
  return {
    parse(text) {
      const flat = source.parse(text);
      if (!flat) throw new Unreadable('takes more work to parse than the limit allows');
      if (flat.depth > MAX_DEPTH) throw new Unreadable(`nested more than ${MAX_DEPTH} levels deep`);
      return new SyntaxTree(text, flat, vocabulary);
    },
  };
}

/** V8 keeps one copy of each property name, and compares it with a literal by its address. */
function internalised(text: string): string {
  return Object.keys({ [text]: true })[0] as string;
}
