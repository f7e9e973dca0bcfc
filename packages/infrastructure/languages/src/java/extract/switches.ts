import { type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { declareLocal, inBlock } from '../../tree-sitter/walk.ts';
import { typeName } from './types.ts';
import { VARIABLE, type Walk } from './walk.ts';

/** Gives what the arms after its arrows give. */
export function readSwitch(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const selector = walk.expression(tree.first(node));
  const values: Term[] = [];
  const readArm = (arm: SyntaxNode): void => {
    for (const part of tree.children(arm)) {
      if (tree.type(part) === 'switch_label') readLabel(walk, part, selector);
      else if (tree.type(arm) === 'switch_rule' && tree.type(part) === 'expression_statement')
        values.push(walk.expression(tree.first(part)));
      else walk.statement(part);
    }
  };
  inBlock(walk, () => {
    for (const arm of tree.children(tree.field(node, 'body'))) readArm(arm);
  });
  return facts.terms.either(values.slice(0, 4));
}

/** Binds the variables of a pattern, to the end of the block: where they are in scope depends on the flow. */
export function readPattern(walk: Walk, node: SyntaxNode): void {
  const { tree } = walk;
  const parts = tree.children(node);
  if (tree.type(node) === 'pattern' || tree.type(node) === 'record_pattern_body') {
    for (const part of parts) readPattern(walk, part);
  } else if (tree.type(node) === 'record_pattern') {
    typeName(walk, tree.first(node), Use.read);
    readPattern(walk, parts.at(-1) ?? 0);
  } else {
    const written = tree.field(node, 'right') || tree.first(node);
    const type = walk.type(written);
    if (tree.next(written)) declareLocal(walk, tree.next(written), type, 0, VARIABLE);
  }
}

/** An enum's constant stands there without its enum. */
function readLabel(walk: Walk, label: SyntaxNode, selector: Term): void {
  const { tree, facts } = walk;
  for (const part of tree.children(label)) {
    if (tree.type(part) === 'pattern') readPattern(walk, part);
    else if (tree.type(part) !== 'identifier') walk.expression(part);
    else {
      const name = tree.text(part);
      const term = facts.terms.fallback(
        facts.terms.field(selector, name),
        facts.lookUp(name, VARIABLE),
      );
      facts.site(Use.read, term, name, tree.start(part), VARIABLE);
    }
  }
}
