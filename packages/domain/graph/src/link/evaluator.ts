import type { Term, TermList } from '../facts/vocabulary.ts';
import type { Cells } from './cells.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Modules } from './modules.ts';
import type { Target, Value } from './values.ts';

/** The questions through which the parts of the linker call one another. */
export interface Evaluator {
  readonly cells: Cells;
  readonly modules: Modules;
  /** What is known of a term's value. Its last name is meant in `space`. */
  valueOf(unit: Unit, term: Term, space: number): Value | undefined;
  valuesOf(unit: Unit, list: TermList, space: number): (Value | undefined)[];
  valueOfTarget(target: Target, space: number): Value | undefined;
  /** What a function gives, in terms of its own type parameters. */
  resultOf(declaration: Declaration): Value | undefined;
  /** What a term names, past any imports and exports. */
  targetsOf(unit: Unit, term: Term, space: number): readonly Target[];
}
