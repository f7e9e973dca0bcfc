import { Declared, Flag, Kind, Op, Protocol, Space, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { inBlock } from '../../tree-sitter/walk.ts';
import { lastName } from './paths.ts';
import { declareSymbol, type Item } from './symbols.ts';
import { readGenerics, readType } from './types.ts';
import { TYPE, type Walk } from './walk.ts';

/** The standard traits whose associated type the prelude has as their last parameter. */
const ASSOCIATED: ReadonlyMap<string, string> = new Map([
  ['Iterator', 'Item'],
  ['IntoIterator', 'Item'],
  ['Future', 'Output'],
  ['Index', 'Output'],
  ['Deref', 'Target'],
]);

export function readTrait(walk: Walk, item: Item): void {
  const { tree, facts } = walk;
  const { node } = item;
  const body = tree.field(node, 'body');
  const isUnsafe = /\bunsafe\b/.test(
    walk.text.slice(tree.start(node), tree.start(tree.field(node, 'name'))),
  );
  const spaces = walk.isPrelude ? Space.all : TYPE;
  const trait = declareSymbol(
    walk,
    item,
    Kind.interface,
    spaces | (isUnsafe ? Flag.unsafe : 0),
    body,
  );
  facts.within(trait, () =>
    inBlock(walk, () => {
      readGenerics(walk, node);
      const bounds = tree.children(tree.field(node, 'bounds'));
      facts.addBases(trait, bounds.map((each) => readType(walk, each, Use.extend)).filter(Boolean));
      readMembers(walk, body, {
        declaration: trait,
        self: facts.terms.add(Op.self, trait),
        isPublic: true,
      });
    }),
  );
}

/** An `impl` is an extension of its type, with its trait as its base. */
export function readImpl(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const trait = tree.field(node, 'trait');
  const written = tree.field(node, 'type');
  const name = walk.isTemplate ? '$' : extendedName(walk, node, written);
  const extension = facts.declare(name, Kind.extension, 0);
  facts.within(extension, () =>
    inBlock(walk, () => {
      readGenerics(walk, node);
      const self = walk.type(written);
      facts.set(extension, Declared.type, self);
      readMembers(
        walk,
        tree.field(node, 'body'),
        { declaration: extension, self, isPublic: trait !== 0 },
        () => {
          const associated = ASSOCIATED.get(lastName(walk, trait));
          const more = associated
            ? [facts.terms.instance(facts.lookUp(`Self::${associated}`, Space.type), [])]
            : [];
          // `impl !Send for A` says that it does not.
          if (trait && walk.text[tree.start(trait) - 1] !== '!')
            facts.addBases(extension, [readType(walk, trait, Use.implement, more)]);
        },
      );
    }),
  );
}

/** `type A = B;`, or an associated type. */
export function readTypeItem(walk: Walk, item: Item): void {
  const { tree, facts, owner } = walk;
  const isAssociated = owner?.declaration === facts.current;
  const type = declareSymbol(walk, item, Kind.type, TYPE, 0);
  if (isAssociated)
    facts.scopes.bindThroughout(
      facts.terms.intern(`Self::${facts.nameOf(type)}`),
      facts.termFor(type),
      Space.type,
    );
  facts.within(type, () =>
    inBlock(walk, () => {
      readGenerics(walk, item.node);
      facts.set(
        type,
        Declared.type,
        walk.type(tree.field(item.node, 'type') || tree.field(item.node, 'bounds')),
      );
    }),
  );
}

function readMembers(walk: Walk, body: SyntaxNode, owner: Walk['owner'], first?: () => void): void {
  const outer = walk.owner;
  walk.owner = owner;
  first?.();
  walk.items(body);
  walk.owner = outer;
}

function extendedName(walk: Walk, impl: SyntaxNode, type: SyntaxNode): string {
  const { tree } = walk;
  const name = lastName(walk, type);
  const parameters = tree.children(tree.field(impl, 'type_parameters'));
  if (parameters.some((each) => tree.text(tree.field(each, 'name')) === name)) return Protocol.any;
  if (name[0] === '[') return 'Vec';
  return /^[\p{L}\w]+$/u.test(name) ? name : 'tuple';
}
