import type { Term, TermList } from '../facts/vocabulary.ts';
import type { Cells } from './cells.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Modules } from './modules.ts';
import type { Hit, Query } from './query.ts';
import type { Instance, Target, Value } from './values.ts';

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
  /** The members of that name that a value has: one hit for each type that it may be of. */
  lookUp(value: Value | undefined, query: Query): readonly Hit[];
  /** What is known of a value's member. */
  memberValue(value: Value | undefined, query: Query): Value | undefined;
  /** The extensions that a type has wherever it is seen, in terms of its own parameters. */
  extensionsOf(type: Declaration): readonly Instance[];
}
