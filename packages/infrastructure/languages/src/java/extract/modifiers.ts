import { type DeclarationIndex, Flag } from '@codegenie/graph/facts';
import { blockCommentAbove } from '../../comments.ts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import { describe } from '../../tree-sitter/walk.ts';
import type { Walk } from './walk.ts';

/** What stands before a declaration. */
export interface Modifiers {
  /** The keywords, as they are written. */
  readonly words: string;
  /** By their simple names. */
  readonly annotations: ReadonlyMap<string, SyntaxNode>;
  /** Where the declaration goes on after its annotations. */
  readonly signatureAt: number;
  /** The end of the last annotation, which may also follow a keyword. */
  readonly decoratorsEnd?: number;
}

const COMMENT = /\/\/[^\n]*|\/\*.*?\*\//gs;
const NO_ANNOTATIONS = new Map<string, SyntaxNode>();

export function modifiersOf({ tree, text }: Walk, declaration: SyntaxNode): Modifiers {
  const node = tree.first(declaration);
  const signatureAt = tree.start(declaration);
  if (tree.type(node) !== 'modifiers')
    return { words: '', annotations: NO_ANNOTATIONS, signatureAt };
  if (!tree.first(node))
    return { words: tree.text(node), annotations: NO_ANNOTATIONS, signatureAt };
  const annotations = new Map<string, SyntaxNode>();
  let [words, from, leadEnd] = ['', signatureAt, signatureAt];
  for (let each = tree.first(node); each; each = tree.next(each)) {
    words += text.slice(from, tree.start(each));
    from = tree.end(each);
    if (!/\w/.test(words.replace(COMMENT, ''))) leadEnd = from;
    annotations.set(simpleNameOf(tree, tree.first(each)), each);
  }
  words += text.slice(from, tree.end(node));
  return {
    words: words.replace(COMMENT, ''),
    annotations,
    signatureAt: leadEnd,
    decoratorsEnd: from,
  };
}

/** An interface's members are public unless they say otherwise. */
export function accessOf({ words }: Modifiers, isInInterface: boolean): number {
  if (words.includes('private')) return Flag.private | Flag.sealed;
  return isInInterface || words.includes('public') || words.includes('protected')
    ? 0
    : Flag.internal;
}

export function describeWith(
  walk: Walk,
  symbol: DeclarationIndex,
  node: SyntaxNode,
  name: SyntaxNode,
  body: SyntaxNode,
  { signatureAt, decoratorsEnd }: Modifiers,
): void {
  const doc = blockCommentAbove(walk.text, walk.tree.start(node));
  describe(walk, symbol, { node, name, body, signatureAt, decoratorsEnd, doc });
}

export function readAnnotations(walk: Walk, { annotations }: Modifiers): void {
  for (const annotation of annotations.values()) walk.statement(annotation);
}

function simpleNameOf(tree: SyntaxTree, name: SyntaxNode): string {
  return tree.text(tree.field(name, 'name') || name);
}
