import { TermColumn } from '../facts/facts.ts';
import { Kind, Notice, Space } from '../facts/vocabulary.ts';
import { Cell } from './cells.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import type { Query } from './query.ts';
import type { Target } from './values.ts';

/* For languages in which a file is a module only because another declares it. */

const NONE: readonly never[] = [];

/** The modules around a declaration, from the nearest to the root. */
export function lineageOf(declaration: Declaration, evaluator: Evaluator): readonly Declaration[] {
  if (!declaration.unit.rules.declaredAs) return NONE;
  declaration.relativesCell ??= new Cell(declaration.key);
  const climb = (): Declaration[] => {
    const lineage: Declaration[] = [];
    let next = parentOf(declaration, evaluator);
    for (
      ;
      next && next !== declaration && !lineage.includes(next);
      next = parentOf(next, evaluator)
    )
      lineage.push(next);
    return lineage;
  };
  return evaluator.cells.get(declaration.relativesCell, climb) ?? NONE;
}

export function treeRootOf(module: Declaration, evaluator: Evaluator): Declaration {
  return lineageOf(module, evaluator).at(-1) ?? module;
}

/** What is private to a module is not so to those within it. */
export function isWithin(inner: Declaration, outer: Declaration, evaluator: Evaluator): boolean {
  return lineageOf(inner, evaluator).includes(outer);
}

/** What any module of a tree has published for its root. */
export function atRoot(
  root: Declaration,
  { name, space, unit }: Query,
  evaluator: Evaluator,
): readonly Target[] {
  if (!root.unit.rules.declaredAs || root.kind !== Kind.module || !(space & Space.static))
    return NONE;
  return evaluator.modules.publishedFor(unit, Notice.atRoot(name)).flatMap((notice) => {
    evaluator.cells.note(notice.key);
    if (treeRootOf(notice.unit.declaration(0), evaluator) !== root) return NONE;
    return evaluator.targetsOf(notice.unit, notice.value, Space.all);
  });
}

/** Where several files declare it, as tests do their helpers, the first stands for all. */
function parentOf(declaration: Declaration, evaluator: Evaluator): Declaration | undefined {
  const { unit } = declaration;
  let child: Declaration | undefined = declaration;
  if (declaration.kind === Kind.module) {
    const name = Notice.module(unit.rules.declaredAs?.(unit.path) ?? '');
    child = evaluator.modules
      .publishedFor(unit, name)
      .find((notice) => leadsTo(notice, unit.path, evaluator));
  }
  let parent = child?.parent;
  while (parent && !parent.isModuleLike()) parent = parent.parent;
  if (parent) evaluator.cells.note(parent.key);
  return parent;
}

function leadsTo({ unit, value, key }: Declaration, path: string, evaluator: Evaluator): boolean {
  evaluator.cells.note(key);
  const resolution = unit.resolutions[unit.facts.terms.get(value, TermColumn.a)];
  return resolution?.kind === 'file' && resolution.path === path;
}
