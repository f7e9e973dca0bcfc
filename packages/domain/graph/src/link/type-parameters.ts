import { Kind, Space } from '../facts/vocabulary.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { type Instance, instance, type Value, variable } from './values.ts';

/** The type parameters of a class, a type or a function, in order. */
export function parametersOf(generic: Declaration, evaluator: Evaluator): Declaration[] {
  const parameters: Declaration[] = [];
  evaluator.cells.note(generic.key);
  for (const type of evaluator.valuesOf(generic.unit, generic.generics, Space.type)) {
    const of =
      type?.is === 'type' && type.instance?.is === 'variable' ? type.instance.of : undefined;
    if (of?.kind === Kind.typeParameter && !parameters.includes(of)) parameters.push(of);
  }
  return parameters;
}

/** An instance of a class as its own code sees it, with its parameters as its arguments. */
export function ownInstance(type: Declaration, evaluator: Evaluator): Instance {
  const parameters = type.generics === 0 ? [] : parametersOf(type, evaluator);
  return instance(
    type,
    parameters.map((parameter) => ({ parameter, value: variable(parameter) })),
  );
}

/** What a type parameter, or a receiver, is known to be at least. */
export function boundOf(parameter: Declaration, evaluator: Evaluator): Value | undefined {
  if (parameter.kind !== Kind.typeParameter) return instance(parameter);
  return evaluator.resultOf(parameter);
}
