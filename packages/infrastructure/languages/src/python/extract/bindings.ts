import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Op,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { isConstantName } from './syntax.ts';
import type { Walk } from './walk.ts';

/** The spaces of what both a class and its instances have, but which names no type. */
export const ATTRIBUTE = Space.value | Space.static;

/** Gives a target, which may be a pattern, a value. No name in it becomes a symbol. */
export function bindTarget(walk: Walk, node: SyntaxNode, value: Term): void {
  takeApart(walk, node, value, (leaf, part) => {
    if (walk.tree.type(leaf) === 'identifier') bindVariable(walk, leaf, part);
    else walk.expression(leaf);
  });
}

/** Calls `receive` with each name or attribute of a pattern, and its part of the value. */
export function takeApart(
  walk: Walk,
  node: SyntaxNode,
  value: Term,
  receive: (leaf: SyntaxNode, part: Term) => void,
): void {
  const { tree } = walk;
  switch (tree.type(node)) {
    case 'pattern_list':
    case 'tuple_pattern':
    case 'list_pattern':
    case 'tuple':
    case 'list':
      for (const [position, part] of tree.children(node).entries()) {
        takeApart(walk, part, walk.facts.terms.member(value, String(position)), receive);
      }
      return;
    case 'list_splat_pattern':
    case 'list_splat':
      takeApart(walk, tree.first(node), 0, receive);
      return;
    case 'as_pattern_target':
    case 'parenthesized_expression':
      takeApart(walk, tree.first(node), value, receive);
      return;
    default:
      receive(node, value);
  }
}

/** Each assignment is a declaration of its own, so that a name has the value last given to it. */
export function bindVariable(walk: Walk, node: SyntaxNode, value: Term): void {
  const { facts, tree, frame } = walk;
  const name = tree.text(node);
  if (frame.outerNames.has(name)) facts.assign(facts.use(Use.read, name, tree.start(node)), value);
  else bindWith(walk, declareVariable(walk, name), value);
}

export function declareVariable(walk: Walk, name: string): DeclarationIndex {
  return walk.facts.declare(name, kindOfVariable(walk, name), Space.all | Flag.continues);
}

export function bindWith(walk: Walk, variable: DeclarationIndex, value: Term): void {
  giveValue(walk, variable, value);
  bindFromHere(walk, variable);
}

/** What a variable is given is more exact than its annotation, which remains for where it is unknown. */
export function giveValue({ facts, frame }: Walk, variable: DeclarationIndex, value: Term): void {
  const annotation =
    frame.kind === 'function' ? frame.annotations.get(facts.nameOf(variable)) : undefined;
  facts.set(variable, annotation ? Declared.type : Declared.value, value);
  if (annotation) facts.set(variable, Declared.value, annotation);
  const op = facts.terms.opOf(value);
  if (value === 0) facts.flag(variable, Flag.late);
  else if (!annotation && (op === Op.free || op === Op.member)) facts.flag(variable, Flag.forwards);
}

export function bindFromHere(walk: Walk, declaration: DeclarationIndex): void {
  const { facts } = walk;
  if (walk.isProgram) walk.programBindings.add(declaration);
  facts.scopes.bindFromHere(facts.get(declaration, Declared.name), facts.termFor(declaration));
}

/** Makes members of the declarations that a module's or a class's names end up bound to. */
export function exposeBindings({ facts }: Walk): DeclarationIndex[] {
  const declarations = facts.scopes
    .lastBindings()
    .flatMap((term) => facts.declarationOf(term) ?? []);
  for (const declaration of declarations) facts.flag(declaration, Flag.member);
  return declarations;
}

/** By convention a member with a leading underscore is private, unless it is a special one. Two mangle it. */
export function privacyOf(name: string): number {
  if (name[0] !== '_' || name.endsWith('__')) return 0;
  return name[1] === '_' ? Flag.private | Flag.sealed : Flag.private;
}

function kindOfVariable({ frame }: Walk, name: string): Kind {
  if (frame.kind === 'class') return Kind.field;
  return frame.kind === 'module' && isConstantName(name) ? Kind.constant : Kind.variable;
}
