export { type Grammar, loadGrammar } from './grammar.ts';
export { type SyntaxNode, SyntaxTree } from './syntax-tree.ts';
