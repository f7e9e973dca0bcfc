import { Declared, ImportFlag, Kind, MODULE, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindFromHere } from './bindings.ts';
import type { Walk } from './walk.ts';

/** `import a.b` binds `a`. `import a.b as c` binds the submodule. */
export function readImport(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  for (const each of tree.children(node)) {
    const alias = tree.field(each, 'alias');
    const dotted = alias ? tree.first(each) : each;
    const module = importModule(walk, dotted);
    const top = tree.text(tree.first(dotted));
    if (alias) bindAlias(walk, tree.text(alias), module);
    else
      bindAlias(
        walk,
        top,
        tree.next(tree.first(dotted)) ? facts.module(top, ImportFlag.tentative) : module,
      );
  }
}

export function readImportFrom(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const from = tree.first(node);
  const module = importModule(walk, from);
  for (let each = tree.next(from); each; each = tree.next(each)) {
    if (tree.type(each) === 'wildcard_import') {
      // A later wildcard hides an earlier one.
      facts.addBases(MODULE, [module], true);
      facts.site(Use.export, module, '*', tree.start(each));
      continue;
    }
    const alias = tree.field(each, 'alias');
    const name = alias ? tree.first(each) : each;
    const term = facts.useMember(Use.importName, module, tree.text(name), tree.start(name));
    // `x as x` marks a re-export, whose two names have to stay the same.
    if (alias && tree.text(alias) === tree.text(name))
      facts.site(Use.repeat, term, tree.text(name), tree.start(alias));
    bindAlias(walk, tree.text(alias || name), term);
  }
}

function importModule(walk: Walk, name: SyntaxNode): Term {
  const { tree, facts, frame, isTypeChecking, isProgram } = walk;
  const flags =
    (isTypeChecking ? ImportFlag.typeOnly : 0) |
    (frame.kind === 'function' || isProgram ? ImportFlag.deferred : 0);
  return facts.import(tree.text(name).replace(/[\s\\]/g, ''), flags, tree.start(name));
}

function bindAlias(walk: Walk, name: string, term: Term): void {
  const alias = walk.facts.declare(name, Kind.alias, Space.all);
  walk.facts.set(alias, Declared.value, term);
  if (!walk.frame.outerNames.has(name)) bindFromHere(walk, alias);
}
