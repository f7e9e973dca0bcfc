import { Declared, Kind, Space, type Term } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindLocal, describe } from '../../tree-sitter/walk.ts';
import { readData } from './data.ts';
import { readClosure, readFunction } from './functions.ts';
import { readMacroRules } from './macro-rules.ts';
import { readItemMacro } from './macros.ts';
import { readModule } from './modules.ts';
import { readPattern } from './patterns.ts';
import { declareSymbol, eachItem, type Item } from './symbols.ts';
import { readImpl, readTrait, readTypeItem } from './traits.ts';
import { readExternCrate, readUse } from './uses.ts';
import { nameIn, type Walk } from './walk.ts';

/** Gives the value of the last, if that is an expression with no `;`. */
export function readItems(walk: Walk, parent: SyntaxNode): Term {
  let value = 0;
  eachItem(walk, parent, (item) => {
    value = readItem(walk, item);
  });
  return value;
}

const READERS: Readonly<Record<string, (walk: Walk, item: Item) => unknown>> = {
  let_declaration: (walk, { node }) => readLet(walk, node),
  function_item: readFunction,
  function_signature_item: readFunction,
  use_declaration: (walk, { node }) => readUse(walk, node),
  extern_crate_declaration: (walk, { node }) => readExternCrate(walk, node),
  impl_item: (walk, { node }) => readImpl(walk, node),
  struct_item: readData,
  union_item: readData,
  enum_item: readData,
  trait_item: readTrait,
  type_item: readTypeItem,
  associated_type: readTypeItem,
  const_item: readConstant,
  static_item: readConstant,
  mod_item: readModule,
  macro_definition: readMacroRules,
  foreign_mod_item: (walk, { node }) => readItems(walk, walk.tree.field(node, 'body')),
  inner_attribute_item: () => {},
};

const MEANT_WHERE_USED = new Set(['mod_item', 'macro_definition', 'extern_crate_declaration']);

function readItem(walk: Walk, item: Item): Term {
  const { tree, facts } = walk;
  const { node, attributes } = item;
  const type = tree.type(node);
  if (type === 'expression_statement') {
    const value = readItem(walk, { node: tree.first(node), attributes });
    return tree.end(tree.first(node)) === tree.end(node) ? value : 0;
  }
  const isAmongItems = !walk.block || walk.owner?.declaration === facts.current;
  if (walk.isTemplate && MEANT_WHERE_USED.has(type)) return 0;
  if (Object.hasOwn(READERS, type)) READERS[type]?.(walk, item);
  else if (isAmongItems && type === 'macro_invocation') readItemMacro(walk, item);
  else return walk.expression(node);
  return 0;
}

function readConstant(walk: Walk, item: Item): void {
  const { tree, facts, owner } = walk;
  const value = tree.field(item.node, 'value');
  const kind = tree.childOfType(item.node, 'mutable_specifier') ? Kind.variable : Kind.constant;
  const spaces = owner?.declaration === facts.current ? Space.value | Space.static : Space.value;
  const constant = declareSymbol(walk, item, kind, spaces, value);
  facts.within(constant, () => {
    const type = walk.type(tree.field(item.node, 'type'));
    facts.set(constant, Declared.type, type);
    walk.expression(value, type);
  });
}

function readLet(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const pattern = tree.field(node, 'pattern');
  const given = tree.field(node, 'value');
  const written = tree.field(node, 'type');
  if (tree.type(given) === 'closure_expression' && tree.type(pattern) === 'identifier') {
    const symbol = facts.declare(nameIn(walk, pattern), Kind.function, Space.value);
    if (!walk.isTemplate)
      describe(walk, symbol, { node, name: pattern, body: tree.field(given, 'body'), doc: '' });
    readClosure(walk, given, walk.type(written), symbol);
    bindLocal(walk, symbol);
    return;
  }
  const type = walk.type(written);
  const value = walk.expression(given, type);
  walk.expression(tree.field(node, 'alternative'));
  // A type with a `_` in it leaves something to the value.
  const isPartial = written && /\b_\b/.test(tree.text(written).replaceAll("'_", ''));
  readPattern(walk, pattern, isPartial ? facts.terms.both([value, type]) : type || value);
}
