import { type DeclarationIndex, Kind, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { argumentsOf } from './annotations.ts';
import { bindFromHere, exposeBindings, privacyOf } from './bindings.ts';
import { newFrame } from './frames.ts';
import { type Definition, describeDefinition, readDecorators } from './functions.ts';
import { nameTerm } from './references.ts';
import { lastName } from './syntax.ts';
import { withTypeParameters } from './type-parameters.ts';
import { CLASS, type Walk } from './walk.ts';

/** Bases that give a class no members to speak of. */
const MARKERS = new Set(['object', 'Generic', 'Protocol', 'ABC']);

export function readClass(walk: Walk, definition: Definition): void {
  const { tree, facts, frame } = walk;
  const { node, decorators } = definition;
  const declaration = facts.declare(tree.text(tree.field(node, 'name')), Kind.class, Space.all);
  describeDefinition(walk, declaration, definition);
  const { current } = facts;
  facts.current = declaration;
  readDecorators(walk, decorators, declaration);
  withTypeParameters(walk, declaration, tree.field(node, 'type_parameters'), () => {
    readBases(walk, declaration, tree.children(tree.field(node, 'superclasses')));
    const body = tree.field(node, 'body');
    const enclosingClass = { declaration, methodNames: methodNamesIn(walk, body) };
    walk.frame = newFrame(facts, 'class', { enclosingClass, selfName: '', self: 0 });
    facts.scopes.open(CLASS);
    walk.statements(body);
    for (const member of exposeBindings(walk)) facts.flag(member, privacyOf(facts.nameOf(member)));
    facts.scopes.close();
  });
  walk.frame = frame;
  facts.current = current;
  bindFromHere(walk, declaration);
}

/** The type variables are those of `Generic[…]`, or else those that the bases are given, in order. */
function readBases(walk: Walk, declaration: DeclarationIndex, nodes: readonly SyntaxNode[]): void {
  const { tree, facts } = walk;
  const bases: Term[] = [];
  const variables: Term[] = [];
  for (const node of nodes) {
    if (tree.type(node) === 'keyword_argument') {
      walk.expression(node);
      continue;
    }
    const isGeneric = tree.type(node) === 'subscript';
    const given = isGeneric ? argumentsOf(walk, node) : [];
    const head = nameTerm(walk, isGeneric ? tree.first(node) : node, Use.extend);
    const base = facts.terms.instance(
      head,
      given.map((each) => walk.type(each)),
    );
    const named = given.flatMap((each) => namesIn(walk, each));
    if (MARKERS.has(lastName(tree, node))) variables.unshift(...named);
    else {
      bases.push(base);
      variables.push(...named);
    }
  }
  facts.addBases(declaration, bases);
  facts.addGenerics(declaration, variables);
}

function namesIn(walk: Walk, node: SyntaxNode): Term[] {
  const { tree, facts } = walk;
  if (tree.type(node) === 'identifier')
    return [facts.scopes.lookUp(facts.terms.intern(tree.text(node)), Space.value)];
  return tree.type(node) === 'subscript'
    ? argumentsOf(walk, node).flatMap((each) => namesIn(walk, each))
    : [];
}

function methodNamesIn({ tree }: Walk, body: SyntaxNode): Set<string> {
  const names = new Set<string>();
  for (let node = tree.first(body); node; node = tree.next(node)) {
    const definition =
      tree.type(node) === 'decorated_definition' ? tree.field(node, 'definition') : node;
    if (tree.type(definition) === 'function_definition')
      names.add(tree.text(tree.field(definition, 'name')));
  }
  return names;
}
