import {
  Declared,
  Flag,
  Kind,
  MODULE,
  Protocol,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { BEFORE_WILDCARD } from './module-scope.ts';
import { keywordTerm, segmentsOf } from './paths.ts';
import { declareItem, visibilityOf } from './symbols.ts';
import { hasCapital, nameIn, type Walk } from './walk.ts';

export function readUse(walk: Walk, node: SyntaxNode): void {
  readTree(walk, walk.tree.field(node, 'argument'), [], visibilityOf(walk, node), new Set());
}

/** `extern crate a as b;` */
export function readExternCrate(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const name = tree.field(node, 'name');
  const crate = tree.text(name) === 'self' ? facts.termFor(MODULE) : walk.crate(nameIn(walk, name));
  if (tree.text(name) !== 'self') facts.site(Use.import, crate, tree.text(name), tree.start(name));
  const alias = nameIn(walk, tree.field(node, 'alias') || name);
  facts.set(
    declareItem(walk, alias, Kind.alias, Space.all, visibilityOf(walk, node)),
    Declared.value,
    crate,
  );
}

/** `seen` has the paths of the declaration that have their sites already, by their last node. */
function readTree(
  walk: Walk,
  node: SyntaxNode,
  prefix: readonly SyntaxNode[],
  visibility: string,
  seen: Set<SyntaxNode>,
): void {
  const { tree } = walk;
  const type = tree.type(node);
  if (type === 'use_list' || type === 'scoped_use_list') {
    const path = [...prefix, ...segmentsOf(tree, tree.field(node, 'path'))];
    for (const each of tree.children(tree.field(node, 'list') || node))
      readTree(walk, each, path, visibility, seen);
  } else if (type === 'use_wildcard') {
    readWildcard(walk, [...prefix, ...segmentsOf(tree, tree.first(node))], visibility, seen);
  } else {
    const path = [
      ...prefix,
      ...segmentsOf(tree, type === 'use_as_clause' ? tree.first(node) : node),
    ];
    if (path.length > 1 && tree.type(path.at(-1) ?? 0) === 'self') path.pop();
    readName(walk, path, tree.field(node, 'alias'), visibility, seen);
  }
}

function readName(
  walk: Walk,
  path: readonly SyntaxNode[],
  alias: SyntaxNode,
  visibility: string,
  seen: Set<SyntaxNode>,
): void {
  const { tree, facts, module } = walk;
  const [head, last] = [path[0], path.at(-1)];
  if (!head || !last) return;
  const name = nameIn(walk, last);
  const bound = alias ? nameIn(walk, alias) : name;
  // In a block, the name would stand for itself.
  const isSelfNamed = bound === nameIn(walk, head);
  if (isSelfNamed) module.selfNamed.add(bound);
  const start = isSelfNamed && (walk.block || path.length === 1) ? walk.crate(bound) : undefined;
  const term = termOf(walk, path, path.length === 1 ? Space.all : Space.namespace, start, seen);
  if (tree.type(last) === 'identifier' && !walk.isPrelude)
    facts.site(
      visibility === 'pub' ? Use.export : Use.importName,
      term,
      name,
      tree.start(last),
      Space.all,
    );
  // `pub(crate) use a;` lets a macro be named by a path, as it can be already.
  if (path.length > 1 || alias || visibility === 'pub')
    bindImport(walk, name, bound, term, visibility);
}

function bindImport(walk: Walk, name: string, bound: string, term: Term, visibility: string): void {
  if (bound !== '_')
    walk.facts.set(
      declareItem(walk, bound, Kind.alias, Space.all, visibility),
      Declared.value,
      term,
    );
  const isHidden = bound !== name || walk.block || walk.module.path.length > 0;
  if (hasCapital(name) && isHidden) markInScope(walk, name, term);
}

/** A trait's methods count for types from elsewhere only in a file that imports it. */
function markInScope({ facts }: Walk, name: string, term: Term): void {
  const flags = Space.type | Flag.member | Flag.private;
  facts.within(MODULE, () => facts.define(Protocol.inScope + name, Kind.alias, flags, 0, term));
}

function readWildcard(
  walk: Walk,
  path: readonly SyntaxNode[],
  visibility: string,
  seen: Set<SyntaxNode>,
): void {
  const { tree, facts, module, block } = walk;
  const last = path.at(-1);
  if (!last) return;
  const isOfEnum = hasCapital(tree.text(last));
  const isPassedOn = !block && (!isOfEnum || visibility !== '');
  const source = termOf(
    walk,
    [...path, 0],
    isPassedOn ? BEFORE_WILDCARD : Space.namespace,
    undefined,
    seen,
  );
  (block ?? (isPassedOn ? module.wildcards : module.variants)).push(source);
  if (visibility && !block) module.isOpen = true;
  if (visibility === 'pub')
    facts.site(Use.export, source, '*', tree.end(last) + 2, Space.namespace);
}

/** Of the whole path, or of all before a last 0. What leads up to its last name is what is imported. */
function termOf(
  walk: Walk,
  path: readonly SyntaxNode[],
  space: number,
  start: Term | undefined,
  seen: Set<SyntaxNode>,
): Term {
  const { tree, facts } = walk;
  let term = 0;
  for (const [at, node] of path.entries()) {
    if (!node) break;
    const name = nameIn(walk, node);
    if (at === 0) term = start ?? keywordTerm(walk, name, 0) ?? facts.lookUp(name, space);
    else term = keywordTerm(walk, name, term) ?? facts.terms.path(term, name);
    if (at === path.length - 1 || seen.has(node)) continue;
    if (hasCapital(name)) facts.site(Use.importName, term, name, tree.start(node), Space.namespace);
    if (at === path.length - 2 && !walk.isTemplate)
      facts.site(Use.import, term, name, tree.start(node));
    if (hasCapital(name) || at === path.length - 2) seen.add(node);
  }
  return term;
}
