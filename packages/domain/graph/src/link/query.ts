import type { Unit } from './declaration.ts';
import { type Bindings, type Instance, NO_BINDINGS, type Target, type Value } from './values.ts';

/** Namesakes that one receiver has, with what it takes to give their types. */
export interface Hit {
  readonly targets: readonly Target[];
  /** The ancestor that declares them, in terms of the receiver's class. */
  readonly from: Instance | undefined;
  readonly bindings: Bindings;
  readonly receiver: Value;
}

export interface Query {
  readonly name: string;
  readonly space: number;
  /** The file that asks. */
  readonly unit: Unit;
}

export function hitOn(targets: readonly Target[], receiver: Value): Hit {
  return { targets, from: undefined, bindings: NO_BINDINGS, receiver };
}
