import { groupBy } from '@codegenie/contracts';
import { Flag, ImportFlag, Kind, MODULE, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { classAt, namesIn, nestedIn } from './qualified.ts';
import { METHOD, VARIABLE, type Walk } from './walk.ts';

/** A name means what is imported by that name, then what its package has, and then a wildcard's. */
export function readFile(walk: Walk): void {
  const { facts, tree } = walk;
  if (!walk.isPrelude) {
    const clause = tree.childOfType(tree.root, 'package_declaration');
    const name = tree.text(tree.children(clause).at(-1) ?? 0).replace(/\s/g, '');
    facts.addBases(MODULE, [facts.module(`=${name}`, ImportFlag.tentative)]);
    facts.flag(MODULE, Flag.sealed);
  }
  const methods: { name: string; term: Term }[] = [];
  for (let node = tree.first(tree.root); node; node = tree.next(node)) {
    if (tree.type(node) === 'import_declaration') methods.push(...readImport(walk, node));
    else if (!/^(?:package|module)_declaration$/.test(tree.type(node))) walk.statement(node);
  }
  // Several classes may each give overloads of one name.
  for (const [name, all] of groupBy(methods, (each) => each.name))
    bindAlias(walk, name, facts.terms.either(all.map(({ term }) => term)), METHOD);
}

/** Gives the methods that a static import may bring. */
function readImport(walk: Walk, node: SyntaxNode): { name: string; term: Term }[] {
  const { facts, tree } = walk;
  const names = namesIn(tree, tree.first(node));
  const isStatic = walk.text
    .slice(tree.start(node), tree.start(tree.first(node)))
    .includes('static');
  const isWildcard = tree.childOfType(node, 'asterisk') !== 0;
  const last = isStatic && !isWildcard ? (names.pop() as SyntaxNode) : 0;
  let at = names.findIndex((name) => /^[A-Z]/.test(tree.text(name)));
  if (at === -1 && isWildcard && !isStatic) {
    const specifier = `${names.map((name) => tree.text(name)).join('.')}.*`;
    facts.addBases(MODULE, [facts.import(specifier, 0, tree.start(tree.first(node)))]);
    return [];
  }
  if (at === -1) at = names.length - 1;
  if (at === -1) return [];
  const type = nestedIn(
    walk,
    classAt(walk, names, at, Use.importName),
    names.slice(at + 1),
    Use.importName,
  );
  if (isWildcard) facts.addBases(MODULE, [type]);
  else if (!last) bindAlias(walk, tree.text(names.at(-1) ?? 0), type, Space.type | VARIABLE);
  if (!last) return [];
  const name = tree.text(last);
  const [field, method] = [facts.terms.field(type, name), facts.terms.member(type, name)];
  facts.site(Use.importName, facts.terms.fallback(method, field), name, tree.start(last), METHOD);
  bindAlias(walk, name, field, Space.type | VARIABLE);
  return [{ name, term: method }];
}

function bindAlias({ facts }: Walk, name: string, term: Term, spaces: number): void {
  facts.bind(facts.define(name, Kind.alias, spaces, 0, term));
}
