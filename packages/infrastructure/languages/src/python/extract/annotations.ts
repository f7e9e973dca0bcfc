import { Declared, Kind, Mark, Op, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { parseTypeText, type TypeText } from '../../type-text.ts';
import { exactly } from './references.ts';
import { contentOf, lastName } from './syntax.ts';
import type { Walk } from './walk.ts';

/* https://typing.python.org/en/latest/spec/special-types.html */

const WRAPPERS = [
  'Annotated',
  'ClassVar',
  'Final',
  'InitVar',
  'NotRequired',
  'ReadOnly',
  'Required',
];
const SPECIAL_FORMS = new Set([
  ...WRAPPERS,
  'Callable',
  'Literal',
  'Optional',
  'Tuple',
  'Type',
  'Union',
  'tuple',
  'type',
]);

const SAY_NOTHING = new Set(['Any', 'Never', 'NoReturn', 'object']);

/** One argument of a generic type: a type, the list in `Callable[[A], B]`, or `...`. */
type Argument = Term | readonly Term[] | 'ellipsis';

export function isSpecialForm(name: string): boolean {
  return SPECIAL_FORMS.has(name);
}

/** Notes the sites in an annotation, and returns the term for an instance of it. */
export function readType(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  switch (tree.type(node)) {
    case '':
    case 'none':
      return 0;
    case 'type':
    case 'parenthesized_expression':
      return readType(walk, tree.first(node));
    case 'identifier':
    case 'attribute':
    case 'member_type':
      return plainType(walk, lastName(tree, node), headTerm(walk, node));
    case 'subscript':
    case 'generic_type':
      return readGeneric(walk, node);
    case 'union_type':
    case 'binary_operator':
      return facts.terms.either(tree.children(node).map((option) => readType(walk, option)));
    case 'string': {
      const content = contentOf(tree, node);
      return content
        ? quotedType(walk, parseTypeText(walk.text, tree.start(content), tree.end(content)).type)
        : 0;
    }
    default:
      walk.expression(node);
      return 0;
  }
}

/** The same for that of a parameter or a result. */
export function readSignatureType(walk: Walk, node: SyntaxNode): Term {
  return node && walk.facts.marked(Mark.inSignature, () => readType(walk, node));
}

/** The arguments between a generic type's brackets. */
export function argumentsOf({ tree }: Walk, node: SyntaxNode): SyntaxNode[] {
  const isGeneric = tree.type(node) === 'generic_type';
  const nodes = isGeneric
    ? tree.children(tree.next(tree.first(node)))
    : tree.children(node).slice(1);
  return nodes.map((each) => (tree.type(each) === 'type' ? tree.first(each) : each));
}

function readGeneric(walk: Walk, node: SyntaxNode): Term {
  const { tree } = walk;
  const name = lastName(tree, node);
  const head = headTerm(walk, tree.first(node));
  const given = argumentsOf(walk, node).map((each, position): Argument => {
    if (name === 'Literal') return exactly(walk, each);
    if (name === 'Annotated' && position > 0) return walk.expression(each);
    if (tree.type(each) === 'list') return tree.children(each).map((item) => readType(walk, item));
    return tree.type(each) === 'ellipsis' ? 'ellipsis' : readType(walk, each);
  });
  return genericType(walk, name, head, given);
}

function headTerm(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  if (tree.type(node) === 'type') return headTerm(walk, tree.first(node));
  if (tree.type(node) !== 'member_type') return walk.expression(node);
  const name = tree.next(tree.first(node));
  return facts.useMember(
    Use.read,
    headTerm(walk, tree.first(node)),
    tree.text(name),
    tree.start(name),
  );
}

function plainType({ facts, frame, selfVariable }: Walk, name: string, named: Term): Term {
  const isSelf = name === 'Self' || (name !== '' && name === selfVariable);
  if (isSelf && frame.enclosingClass)
    return facts.terms.add(Op.self, frame.enclosingClass.declaration);
  return SAY_NOTHING.has(name) ? 0 : facts.terms.instance(named, []);
}

function genericType(walk: Walk, name: string, head: Term, given: readonly Argument[]): Term {
  const { terms } = walk.facts;
  const types = given.map((each) => (typeof each === 'number' ? each : 0));
  const [first = 0] = types;
  if (!SPECIAL_FORMS.has(name)) return terms.instance(head, types);
  if (name === 'Optional' || name === 'Union' || name === 'Literal') return terms.either(types);
  if (name === 'Type' || name === 'type') return terms.from(Op.typeOf, first);
  if (name === 'Callable') return signature(walk, given[0], types[1] ?? 0);
  if (WRAPPERS.includes(name)) return first;
  return given[1] === 'ellipsis' ? terms.builtin('tuple', [first]) : terms.tuple(types, 'tuple');
}

function signature({ facts }: Walk, parameters: Argument | undefined, result: Term): Term {
  const declaration = facts.declare('', Kind.function, Space.value);
  facts.set(declaration, Declared.type, result);
  for (const type of typeof parameters === 'object' ? parameters : []) {
    facts.set(facts.declare('', Kind.parameter, Space.value, declaration), Declared.type, type);
  }
  return facts.termFor(declaration);
}

function quotedType(walk: Walk, type: TypeText | undefined): Term {
  if (!type) return 0;
  const { facts } = walk;
  if (type.is !== 'name')
    return facts.terms.either(type.inner.map((each) => quotedType(walk, each)));
  let head = 0;
  for (const [position, { text, at }] of type.words.entries()) {
    head =
      position === 0
        ? facts.use(Use.mayRead, text, at)
        : facts.useMember(Use.mayRead, head, text, at);
  }
  const name = type.words.at(-1)?.text ?? '';
  if (type.inner.length === 0) return name === 'None' ? 0 : plainType(walk, name, head);
  const given = type.inner.map((each): Argument => {
    if (each?.is === 'list') return each.inner.map((item) => quotedType(walk, item));
    return each ? quotedType(walk, each) : 'ellipsis';
  });
  return genericType(walk, name, head, given);
}
