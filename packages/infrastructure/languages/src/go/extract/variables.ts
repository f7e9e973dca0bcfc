import { Declared, Kind, MODULE, Protocol, Space, type Term } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindLocal, declareLocal, describe } from '../../tree-sitter/walk.ts';
import { readFunctionLiteral } from './functions.ts';
import { declareNamed, describeSpec } from './symbols.ts';
import type { Walk } from './walk.ts';

/** A `var` or a `const` declaration. A constant with neither type nor value repeats the one before. */
export function readVariables(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const kind = tree.type(node) === 'const_declaration' ? Kind.constant : Kind.variable;
  let repeated: readonly Term[] = [];
  for (const spec of tree.children(tree.childOfType(node, 'var_spec_list') || node)) {
    const names = tree.allIn(spec, 'name');
    const written = tree.field(spec, 'type');
    const given = tree.field(spec, 'value');
    const read = (): readonly Term[] => {
      const type = walk.type(written);
      const values = readValues(walk, given, names.length);
      if (written || given) repeated = names.map((_, at) => type || (values[at] ?? 0));
      return repeated;
    };
    if (facts.current !== MODULE) {
      const types = read();
      for (const [at, name] of names.entries()) declareLocal(walk, name, types[at] ?? 0, 0);
      continue;
    }
    const symbols = names.map((name) => {
      const symbol = declareNamed(walk, name, kind, Space.value);
      const isShown = !given || (kind === Kind.constant && !tree.text(given).includes('\n'));
      const end = isShown ? tree.end(spec) : tree.start(given);
      if (tree.text(name) !== '_') describeSpec(walk, symbol, spec, node, name, end);
      return symbol;
    });
    const types = facts.within(symbols[0] ?? MODULE, read);
    for (const [at, symbol] of symbols.entries()) facts.set(symbol, Declared.type, types[at] ?? 0);
  }
}

/** `a, b := …`. A name that the block has already is only assigned to. */
export function readShortDeclaration(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const names = tree.children(tree.field(node, 'left'));
  const given = tree.field(node, 'right');
  const [name] = names;
  if (name && names.length === 1 && tree.type(tree.first(given)) === 'func_literal') {
    const symbol = facts.declare(tree.text(name), Kind.function, Space.value);
    describe(walk, symbol, { node, name, body: tree.field(tree.first(given), 'body'), doc: '' });
    readFunctionLiteral(walk, tree.first(given), symbol);
    bindLocal(walk, symbol);
  } else declareAll(walk, names, readValues(walk, given, names.length));
}

/** A clause of `range`, or a case that receives. With `=` it declares nothing. */
export function readClause(walk: Walk, node: SyntaxNode): void {
  const { tree, facts, text } = walk;
  const left = tree.field(node, 'left');
  const right = tree.field(node, 'right');
  const value = walk.expression(right);
  if (!text.slice(tree.end(left), tree.start(right)).includes(':=') || !left) {
    walk.statement(left);
    return;
  }
  const isRange = tree.type(node) === 'range_clause';
  const values = isRange
    ? ['@key', Protocol.item].map((part) => facts.terms.member(value, part))
    : [value];
  declareAll(walk, tree.children(left), values);
}

function declareAll(walk: Walk, names: readonly SyntaxNode[], values: readonly Term[]): void {
  const { tree, facts } = walk;
  for (const [at, name] of names.entries()) {
    const text = tree.text(name);
    if (text !== '_' && !facts.scopes.boundHere(facts.terms.intern(text), Space.value))
      declareLocal(walk, name, 0, values[at] ?? 0);
  }
}

/** One call may give all of them. Anything else that gives two says with the second whether it could. */
function readValues(walk: Walk, list: SyntaxNode, count: number): Term[] {
  const { tree, facts } = walk;
  const values = tree.children(list).map((each) => walk.expression(each));
  const [whole] = values;
  const isCall = /^(?:call|type_conversion)_expression$/.test(tree.type(tree.first(list)));
  if (!whole || count < 2 || values.length > 1 || !isCall) return values;
  return Array.from({ length: count }, (_, at) => facts.terms.member(whole, String(at)));
}
