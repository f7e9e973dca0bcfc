import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { runConstructor } from './calls.ts';
import {
  accessOf,
  describeWith,
  type Modifiers,
  modifiersOf,
  readAnnotations,
} from './modifiers.ts';
import { withDimensions } from './types.ts';
import { VARIABLE, type Walk } from './walk.ts';

/** `ofClass` are the modifiers of their class, whose annotations may give them accessors. */
export function readFields(walk: Walk, node: SyntaxNode, ofClass: Modifiers): void {
  const { tree, facts } = walk;
  const modifiers = modifiersOf(walk, node);
  const isInInterface = tree.type(node) === 'constant_declaration';
  const isStatic = isInInterface || modifiers.words.includes('static');
  const kind =
    isStatic && (isInInterface || modifiers.words.includes('final')) ? Kind.constant : Kind.field;
  let common: Term | undefined;
  for (const declarator of tree.allIn(node, 'declarator')) {
    const name = tree.field(declarator, 'name');
    const value = tree.field(declarator, 'value');
    const field = declareField(walk, name, kind, accessOf(modifiers, isInInterface));
    describeWith(walk, field, node, name, value, modifiers);
    facts.within(field, () => {
      if (common === undefined) readAnnotations(walk, modifiers);
      common ??= walk.type(tree.field(node, 'type'));
      const type = withDimensions(walk, common, declarator);
      facts.set(field, Declared.type, type);
      walk.expression(value, type);
    });
    if (!isStatic)
      addLombokAccessors(walk, field, tree.text(tree.field(node, 'type')), [modifiers, ofClass]);
  }
}

export function readEnumConstant(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const name = tree.field(node, 'name');
  const [list, body] = [tree.field(node, 'arguments'), tree.field(node, 'body')];
  const modifiers = modifiersOf(walk, node);
  const type = facts.terms.instance(facts.termFor(facts.current), []);
  const constant = declareField(walk, name, Kind.constant, 0);
  facts.set(constant, Declared.type, type);
  describeWith(walk, constant, node, name, list || body, modifiers);
  facts.within(constant, () => {
    readAnnotations(walk, modifiers);
    if (list) runConstructor(walk, type, list, tree.start(name));
    if (body) walk.anonymous(body, type);
  });
}

/** Each component of a record is a field, with a method of its name unless one is written. */
export function readComponents(walk: Walk, list: SyntaxNode): void {
  const { tree, facts } = walk;
  for (const node of tree.children(list)) {
    const name = tree.field(node, 'name');
    if (!name) continue;
    const modifiers = modifiersOf(walk, node);
    const field = declareField(walk, name, Kind.field, 0);
    describeWith(walk, field, node, name, 0, modifiers);
    facts.within(field, () => {
      readAnnotations(walk, modifiers);
      facts.set(field, Declared.type, walk.type(tree.field(node, 'type')));
    });
    implyMethod(walk, tree.text(name), field, false);
  }
}

function declareField(
  { tree, facts }: Walk,
  name: SyntaxNode,
  kind: Kind,
  flags: number,
): DeclarationIndex {
  const field = facts.declare(tree.text(name), kind, VARIABLE | Flag.member | Flag.sealed | flags);
  facts.bind(field);
  return field;
}

function addLombokAccessors(
  walk: Walk,
  field: DeclarationIndex,
  type: string,
  all: readonly Modifiers[],
): void {
  const hasAny = (...names: string[]): boolean =>
    all.some(
      ({ annotations }) => annotations.size > 0 && names.some((name) => annotations.has(name)),
    );
  // On a field, `@Value` is Spring's.
  const hasGetter = hasAny('Getter', 'Data') || all[1]?.annotations.has('Value');
  const hasSetter = hasAny('Setter', 'Data');
  if (!hasGetter && !hasSetter) return;
  const name = walk.facts.nameOf(field);
  const stem = (type === 'boolean' ? name.replace(/^is(?=[A-Z])/, '') : name).replace(
    /^./,
    (first) => first.toUpperCase(),
  );
  if (hasGetter) implyMethod(walk, (type === 'boolean' ? 'is' : 'get') + stem, field, false);
  if (hasSetter) implyMethod(walk, `set${stem}`, field, true);
}

/** It is declared at the end, when it is known whether the class writes it out. */
function implyMethod(
  { facts, enclosing }: Walk,
  name: string,
  field: DeclarationIndex,
  isSetter: boolean,
): void {
  enclosing?.implied.push(() => {
    if (enclosing.methods.has(name)) return;
    enclosing.methods.add(name);
    const type = facts.get(field, Declared.type);
    const flags = Space.value | Flag.member | Flag.implied;
    const method = facts.define(name, Kind.method, flags, type, facts.termFor(field));
    if (isSetter) facts.within(method, () => facts.define('', Kind.parameter, VARIABLE, type));
  });
}
