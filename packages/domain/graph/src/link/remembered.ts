import { Cell } from './cells.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import type { Inherited } from './values.ts';

export const NOTHING: Inherited = { targets: [], from: undefined };

type Search = (owner: Declaration, name: string, space: number, evaluator: Evaluator) => Inherited;

/** Searches once for each name and slot. */
export function remembered(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
  search: Search,
  slot = space,
): Inherited {
  owner.inheritedCells ??= [];
  owner.inheritedCells[slot] ??= new Map();
  const cells = owner.inheritedCells[slot];
  let cell = cells.get(name);
  if (!cell) {
    cell = new Cell(owner.key);
    cells.set(name, cell);
  }
  return evaluator.cells.get(cell, () => search(owner, name, space, evaluator)) ?? NOTHING;
}
