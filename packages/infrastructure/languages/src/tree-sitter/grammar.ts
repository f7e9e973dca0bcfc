import { isAddressSpaceTight, startCompanion } from '@codegenie/exec';
import { entryFile, type WasmFile } from '../shipped.ts';
import { Unreadable } from '../unreadable.ts';
import { SyntaxTree, type Vocabulary } from './syntax-tree.ts';
import type { TreeSource } from './tree-source.ts';

/** Valid syntax that a grammar lacks, each with what it can parse in that place: blanks, if nothing is given. */
export type Repairs = readonly (readonly [lacked: RegExp, sameLength?: string])[];

export interface Grammar {
  /** The tree is valid until the next parse in any grammar. Throws `Unreadable` beyond a limit. */
  parse(text: string, repairs?: Repairs): SyntaxTree;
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
  const treeOf = (parsed: string, text: string): SyntaxTree => {
    const flat = source.parse(parsed);
    if (!flat) throw new Unreadable('takes more work to parse than the limit allows');
    if (flat.depth > MAX_DEPTH) throw new Unreadable(`nested more than ${MAX_DEPTH} levels deep`);
    return new SyntaxTree(text, flat, vocabulary);
  };
  return {
    parse(text, repairs = []) {
      const tree = treeOf(text, text);
      const repaired = tree.errorAt < 0 ? text : repairs.reduce(withRepair, text);
      return repaired === text ? tree : treeOf(repaired, text);
    },
  };
}

function withRepair(text: string, [lacked, instead = '']: Repairs[number]): string {
  return text.replace(lacked, (found) => instead.padEnd(found.length));
}

/** V8 keeps one copy of each property name, and compares it with a literal by its address. */
function internalised(text: string): string {
  return Object.keys({ [text]: true })[0] as string;
}
