export { type Grammar, loadGrammar, type Repairs } from './grammar.ts';
export { type SyntaxNode, SyntaxTree } from './syntax-tree.ts';
