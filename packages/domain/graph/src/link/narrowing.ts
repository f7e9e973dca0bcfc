import { viewAs } from './ancestry.ts';
import type { Evaluator } from './evaluator.ts';
import { boundOf } from './type-parameters.ts';
import { both, either, type Value } from './values.ts';

/** A value, once a test has shown it to be of a type. What was already known to be so is kept. */
export function narrow(
  value: Value | undefined,
  type: Value | undefined,
  evaluator: Evaluator,
): Value | undefined {
  if (!value || !type) return value ?? type;
  const options = value.is === 'either' ? value.parts : [value];
  const types = type.is === 'either' ? type.parts : [type];
  return either(
    types.flatMap((wanted) => {
      const fitting = options.filter((option) => isOf(option, wanted, evaluator));
      if (fitting.length > 0) return fitting;
      return [options.length === 1 ? both([wanted, value]) : wanted];
    }),
  );
}

function isOf(value: Value, type: Value, evaluator: Evaluator): boolean {
  const known = value.is === 'variable' ? boundOf(value.of, evaluator) : value;
  if (known?.is !== 'instance' || type.is !== 'instance') return false;
  return viewAs(known, type.of, evaluator) !== undefined;
}
