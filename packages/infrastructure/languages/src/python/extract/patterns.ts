import { type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindVariable } from './bindings.ts';
import type { Walk } from './walk.ts';

/** Binds the names that a `case` pattern captures. Returns the type that it tests for, if any. */
export function readPattern(walk: Walk, node: SyntaxNode, value: Term): Term {
  const { tree, facts } = walk;
  const [first = 0, ...rest] = tree.children(node);
  switch (tree.type(node)) {
    case 'class_pattern': {
      const type = facts.terms.instance(dottedTerm(walk, first), []);
      for (const part of rest) readPart(walk, part, type);
      return type;
    }
    case 'as_pattern': {
      const type = readPattern(walk, first, value);
      bindVariable(walk, rest[0] ?? 0, type || value);
      return type;
    }
    case 'dotted_name':
      if (rest.length > 0) dottedTerm(walk, node);
      else bindVariable(walk, first, value);
      return 0;
    case 'identifier':
      bindVariable(walk, node, 0);
      return 0;
    case 'case_pattern':
    case 'union_pattern':
      return facts.terms.either(
        tree.children(node).map((option) => readPattern(walk, option, value)),
      );
    default:
      for (const part of tree.children(node)) readPattern(walk, part, 0);
      return 0;
  }
}

function readPart(walk: Walk, part: SyntaxNode, owner: Term): void {
  const { tree, facts } = walk;
  const keyword = tree.first(part);
  if (tree.type(keyword) !== 'keyword_pattern') {
    readPattern(walk, part, 0);
    return;
  }
  const name = tree.first(keyword);
  readPattern(
    walk,
    tree.next(name),
    facts.useMember(Use.read, owner, tree.text(name), tree.start(name)),
  );
}

function dottedTerm({ tree, facts }: Walk, node: SyntaxNode): Term {
  const [first = 0, ...rest] = tree.children(node);
  return rest.reduce(
    (term, name) => facts.useMember(Use.read, term, tree.text(name), tree.start(name)),
    facts.use(Use.read, tree.text(first), tree.start(first)),
  );
}
