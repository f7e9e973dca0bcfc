import { stretchesMatching } from '../../comments.ts';
import { declareGlobals, type Extractor } from '../../extractor.ts';
import { loadGrammar, type Repairs } from '../../tree-sitter/index.ts';
import { spellProtocols } from '../../tree-sitter/walk.ts';
import { TEST_DIALECT } from '../names.ts';
import { readFile } from './file.ts';
import { GLOBALS, PRELUDE } from './prelude.ts';
import { Reader } from './reader.ts';

const PROSE = /\/\/[^\n]*|\/\*.*?(?:\*\/|$)|`[^`]*`?|"(?:\\.|[^\\"\n])*"?|'(?:\\.|[^\\'\n])*'/gs;

/** Since Go 1.26, `new` also takes a value. */
const REPAIRS: Repairs = [[/\bnew(?=\((?:[\w.]+[({]|[-\d"]))/g, 'ne_']];

export async function loadExtractor(): Promise<Extractor> {
  const grammar = await loadGrammar('tree-sitter-go.wasm');
  return {
    extract(text, dialect, facts) {
      const tree = grammar.parse(text, REPAIRS);
      readFile(new Reader(facts, tree, text, dialect === TEST_DIALECT ? 'test' : 'product'));
      return tree.errorAt;
    },
    prelude(facts) {
      readFile(new Reader(facts, grammar.parse(PRELUDE), PRELUDE, 'prelude'));
      spellProtocols(facts);
      declareGlobals(facts, GLOBALS);
      return PRELUDE;
    },
    prose: (text) => stretchesMatching(text, PROSE),
  };
}
