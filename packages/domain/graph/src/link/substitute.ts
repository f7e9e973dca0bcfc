import { Kind } from '../facts/vocabulary.ts';
import type { Declaration } from './declaration.ts';
import {
  type Binding,
  type Bindings,
  boundIn,
  type Callable,
  callable,
  combine,
  type Instance,
  instance,
  tuple,
  typeOf,
  type Value,
} from './values.ts';

/** A judgment: a parameter that is buried deeper than this is never dug out by a chain of calls. */
const MAX_DEPTH = 5;

/** The value, with each type parameter that it mentions replaced by what that is bound to. */
export function substitute(
  value: Value | undefined,
  bindings: Bindings,
  depth = 0,
): Value | undefined {
  if (!value?.isOpen || bindings.length === 0) return value;
  if (value.is === 'variable') {
    const binding = boundIn(bindings, value.of);
    return binding ? binding.value : value;
  }
  if (depth > MAX_DEPTH) return value;
  const inner = (part: Value | undefined): Value | undefined =>
    substitute(part, bindings, depth + 1);
  switch (value.is) {
    case 'instance':
      return instance(value.of, rebound(value, bindings, depth + 1));
    case 'function':
      return callable(value.of, rebound(value, bindings, depth + 1));
    case 'type':
      return typeOf(inner(value.instance), value.of);
    case 'tuple':
      return tuple(value.items.map(inner), inner(value.sequence));
    default:
      return combine(value.is, value.parts.map(inner));
  }
}

/** Its own bindings after the substitution, and those of the others that its code can mention. */
function rebound(
  { of, bindings: own }: Instance | Callable,
  outer: Bindings,
  depth: number,
): Bindings {
  const all: Binding[] = [];
  for (const binding of own) {
    const { parameter, value } = binding;
    all.push(value?.isOpen ? { parameter, value: substitute(value, outer, depth) } : binding);
  }
  if (!of.isNested) return all;
  for (const binding of outer) {
    if (isInScope(binding.parameter, of) && !boundIn(own, binding.parameter)) all.push(binding);
  }
  return all;
}

function isInScope(parameter: Declaration, at: Declaration): boolean {
  const owner = parameter.kind === Kind.typeParameter ? parameter.parent : parameter;
  // Python's type variables belong to no class or function, and may come from another module.
  return owner?.kind === Kind.module || (owner?.encloses(at) ?? false);
}
