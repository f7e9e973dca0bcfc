import { type Grammar, loadGrammar } from '../tree-sitter/index.ts';

export function loadPythonGrammar(): Promise<Grammar> {
  return loadGrammar('tree-sitter-python.wasm');
}
