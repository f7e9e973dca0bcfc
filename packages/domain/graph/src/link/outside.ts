import { Space } from '../facts/vocabulary.ts';
import type { Evaluator } from './evaluator.ts';
import type { Query } from './query.ts';
import { type Outside, outside, type Target, unnamed } from './values.ts';

/** By convention: a capital and then more than capitals, or a short run of them such as `URL`. */
const TYPE_NAME = /^[A-Z].*[a-z]|^[A-Z]{1,4}$/;

/** A member of something from another package: what the prelude has for it, or else just that package. */
export function inOutside(
  value: Outside,
  { name, space, unit }: Query,
  evaluator: Evaluator,
): Target {
  const { rules } = unit;
  const isBuiltIn = value.name === '' && rules.preludePackages.has(value.id);
  const known = isBuiltIn
    ? evaluator.modules.prelude(rules).membersNamed(name, space)[0]
    : undefined;
  if (known || !rules.namesOutsideTypes) return known ?? value;
  const isType = space & (Space.type | Space.namespace) && TYPE_NAME.test(name);
  return isType ? outside(value.id, false, name) : unnamed(value);
}
