import { Flag, Kind, Protocol, Space } from '@codegenie/graph/facts';
import { stretchesMatching } from '../../comments.ts';
import { declareGlobals, type Extractor } from '../../extractor.ts';
import { LINE_MARGIN, summaryAt } from '../../summary.ts';
import { loadGrammar } from '../../tree-sitter/index.ts';
import { spellProtocols } from '../../tree-sitter/walk.ts';
import { TEST_DIALECT } from '../names.ts';
import { readFileModule } from './modules.ts';
import { GLOBALS, PRELUDE } from './prelude.ts';
import { Reader } from './reader.ts';

const PROSE =
  /\/\/[^\n]*|\/\*.*?(?:\*\/|$)|\b[bc]?r(#*)".*?(?:"\1|$)|"(?:\\.|[^\\"])*"?|'(?:\\.[^'\n]*|[^\\'\n])'/gsu;

export async function loadExtractor(): Promise<Extractor> {
  const grammar = await loadGrammar('tree-sitter-rust.wasm');
  return {
    extract(text, dialect, facts) {
      const reader = new Reader(
        facts,
        grammar,
        text,
        dialect === TEST_DIALECT ? 'test' : 'product',
      );
      const docAt = text.slice(0, 2000).search(/^\/\/! *\S/m);
      facts.doc = docAt === -1 ? '' : summaryAt(text, docAt + 3, text.length, LINE_MARGIN);
      readFileModule(reader);
      return reader.tree.errorAt;
    },
    prelude(facts) {
      readFileModule(new Reader(facts, grammar, PRELUDE, 'prelude'));
      facts.define(
        Protocol.root,
        Kind.constant,
        Space.all | Flag.member,
        facts.terms.builtin('Any'),
      );
      spellProtocols(facts);
      declareGlobals(facts, GLOBALS);
      return PRELUDE;
    },
    prose: (text) => stretchesMatching(text, PROSE),
  };
}
