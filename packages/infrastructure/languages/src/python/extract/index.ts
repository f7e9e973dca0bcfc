import { Protocol } from '@codegenie/graph/facts';
import { declareGlobals, type Extractor } from '../../extractor.ts';
import { TEST_DIALECT } from '../dialects.ts';
import { loadPythonGrammar } from '../grammar.ts';
import { exposeModule } from './exports.ts';
import { GLOBALS, PRELUDE } from './prelude.ts';
import { proseIn } from './prose.ts';
import { Reader } from './reader.ts';
import { docstringOf } from './syntax.ts';

export async function loadExtractor(): Promise<Extractor> {
  const grammar = await loadPythonGrammar();
  const extractor: Extractor = {
    extract(text, dialect, facts) {
      const tree = grammar.parse(text);
      const reader = new Reader(facts, tree, text, dialect === TEST_DIALECT);
      reader.statements(tree.root);
      exposeModule(reader);
      facts.doc = docstringOf(tree, text, tree.first(tree.root));
      return tree.errorAt;
    },
    prelude(facts) {
      extractor.extract(PRELUDE, '', facts);
      // Python cannot spell the linker's names for these.
      facts.renameAll('item', Protocol.item);
      facts.renameAll('awaited', Protocol.awaited);
      declareGlobals(facts, GLOBALS);
      return PRELUDE;
    },
    prose: proseIn,
  };
  return extractor;
}
