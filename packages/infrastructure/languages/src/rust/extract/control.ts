import { Protocol, type ScopeRules, Space, type Term } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { BLOCK, inBlock } from '../../tree-sitter/walk.ts';
import { readPattern } from './patterns.ts';
import type { Walk } from './walk.ts';

/** A judgment: all arms have one type, and this many are looked at to find it. */
const MAX_ARMS = 3;

export function readBlock(walk: Walk, node: SyntaxNode): Term {
  const { facts, block: outer } = walk;
  const wildcards: Term[] = [];
  const rules: { -readonly [Key in keyof ScopeRules]: ScopeRules[Key] } = { ...BLOCK };
  walk.block = wildcards;
  facts.scopes.open(rules);
  const value = walk.items(node);
  if (wildcards.length > 0) rules.unbound = throughWildcards(walk, wildcards);
  facts.scopes.close();
  walk.block = outer;
  return value;
}

export function readIf(walk: Walk, node: SyntaxNode): Term {
  const { tree } = walk;
  const value = inBlock(walk, () => {
    walk.expression(tree.field(node, 'condition'));
    return walk.expression(tree.field(node, 'consequence') || tree.field(node, 'body'));
  });
  return firstOf(walk, [value, walk.expression(tree.first(tree.field(node, 'alternative')))]);
}

export function readMatch(walk: Walk, node: SyntaxNode): Term {
  const { tree } = walk;
  const value = walk.expression(tree.first(node));
  return firstOf(
    walk,
    tree.children(tree.field(node, 'body')).map((arm) => readArm(walk, arm, value)),
  );
}

export function readArm(walk: Walk, arm: SyntaxNode, value: Term): Term {
  const { tree } = walk;
  return inBlock(walk, () => {
    const pattern = tree.field(arm, 'pattern');
    const guard = tree.field(pattern, 'condition');
    if (tree.first(pattern) !== guard) readPattern(walk, tree.first(pattern), value);
    walk.expression(guard);
    return walk.expression(tree.field(arm, 'value'));
  });
}

export function readFor(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const item = facts.terms.member(walk.expression(tree.field(node, 'value')), Protocol.item);
  inBlock(walk, () => {
    readPattern(walk, tree.field(node, 'pattern'), item);
    walk.expression(tree.field(node, 'body'));
  });
}

function firstOf({ facts }: Walk, values: readonly Term[]): Term {
  return facts.firstKnown(...values.filter(Boolean).slice(0, MAX_ARMS));
}

/** The first name of a path is looked for there last, since it may be the wildcard's own. */
function throughWildcards(
  { facts: { terms } }: Walk,
  sources: readonly Term[],
): NonNullable<ScopeRules['unbound']> {
  return (name, space, outside) => {
    const options = sources.map((source) => terms.path(source, terms.names[name] as string));
    const all = space === Space.namespace ? [outside(), ...options] : [...options, outside()];
    return terms.firstNaming(all);
  };
}
