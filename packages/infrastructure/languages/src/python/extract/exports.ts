import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  MODULE,
  Space,
  Use,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { exposeBindings } from './bindings.ts';
import { contentOf, unwrapped } from './syntax.ts';
import type { Walk } from './walk.ts';

/** What a module's `__all__` lists, and whether that is all: part of it may be computed. */
interface Listing {
  readonly names: SyntaxNode[];
  isStated: boolean;
  isComplete: boolean;
}

/**
 * Settles what the module offers, once all of it is read. A wildcard import takes what `__all__`
 * lists, or else each name with no leading underscore.
 */
export function exposeModule(walk: Walk): void {
  const { tree, facts } = walk;
  const listing = readListing(walk);
  const listed = new Set(listing.names.map((node) => tree.text(node)));
  const isSealed = listing.isStated && listing.isComplete;
  const bound = new Set<string>();
  for (const declaration of exposeBindings(walk)) {
    const name = facts.nameOf(declaration);
    const isOffered = !isSealed && name[0] !== '_' && !walk.programBindings.has(declaration);
    const isPublic = listed.has(name) || isOffered;
    facts.flag(declaration, isPublic ? Flag.exported : Flag.private);
    bound.add(name);
  }
  if (isSealed) facts.flag(MODULE, Flag.sealed);
  for (const node of listing.names) {
    const name = tree.text(node);
    if (!bound.has(name)) passOn(walk, name);
    facts.useMember(Use.export, facts.termFor(MODULE), name, tree.start(node));
    bound.add(name);
  }
}

/** A listed name that the module does not bind comes from a wildcard, or is a submodule. */
function passOn({ facts }: Walk, name: string): DeclarationIndex {
  const alias = facts.declare(name, Kind.alias, Space.all | Flag.member, MODULE);
  facts.set(alias, Declared.value, facts.terms.member(facts.termFor(MODULE), name));
  return alias;
}

function readListing({ tree, text }: Walk): Listing {
  const listing: Listing = { names: [], isStated: false, isComplete: true };
  if (!text.includes('__all__')) return listing;
  const collect = (node: SyntaxNode): void => {
    const content = contentOf(tree, node);
    if (content) listing.names.push(content);
    else if (CONTAINERS.has(tree.type(node))) tree.children(node).forEach(collect);
    else listing.isComplete = false;
  };
  const visit = (statement: SyntaxNode): void => {
    const node = unwrapped(tree, statement);
    if (BLOCKS.test(tree.type(node))) tree.children(node).forEach(visit);
    else if (text.startsWith('__all__', tree.start(node))) {
      listing.isStated = true;
      collect(tree.field(node, 'right') || tree.field(node, 'arguments'));
    }
  };
  tree.children(tree.root).forEach(visit);
  return listing;
}

const CONTAINERS = new Set([
  'list',
  'tuple',
  'expression_list',
  'binary_operator',
  'parenthesized_expression',
  'argument_list',
]);
const BLOCKS = /^(?:block|if_statement|try_statement|\w+_clause)$/;
