import { Flag } from '../facts/vocabulary.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { substitute } from './substitute.ts';
import type { Callable, Value } from './values.ts';

/** Whether one function's parameters are those of another, as it takes to override or implement it. */
export function takesTheSame(a: Callable, b: Callable, evaluator: Evaluator): boolean {
  evaluator.cells.note(a.of.key);
  evaluator.cells.note(b.of.key);
  const [ours, theirs] = [a.of.parameters(), b.of.parameters()];
  return (
    ours.length === theirs.length &&
    ours.every((one, at) => {
      const other = theirs[at] as Declaration;
      // One may take an array where the other takes the remaining arguments.
      if (one.has(Flag.rest) !== other.has(Flag.rest)) return !a.of.unit.rules.implementsByShape;
      return isSameType(typeIn(a, one, evaluator), typeIn(b, other, evaluator));
    })
  );
}

export function givesTheSame(a: Callable, b: Callable, evaluator: Evaluator): boolean {
  if ((a.of.type === 0) !== (b.of.type === 0)) return false;
  return isSameType(typeIn(a, a.of, evaluator), typeIn(b, b.of, evaluator));
}

function typeIn({ bindings }: Callable, of: Declaration, evaluator: Evaluator): Value | undefined {
  return substitute(evaluator.resultOf(of), bindings);
}

/** False only if it is plain that they differ. A type parameter may stand for anything. */
function isSameType(a: Value | undefined, b: Value | undefined): boolean {
  if (!a || !b || [a.is, b.is].some((is) => is === 'variable' || is === 'either')) return true;
  if (a.is === 'instance' && b.is === 'instance') {
    const hasParts = a.of.unit.isPrelude && a.of.has(Flag.sealed);
    return (
      a.of === b.of &&
      (!hasParts || a.bindings.every(({ value }, at) => isSameType(value, b.bindings[at]?.value)))
    );
  }
  if (a.is === 'outside' && b.is === 'outside') return a.name === b.name;
  if (a.is === 'tuple' && b.is === 'tuple')
    return (
      a.items.length === b.items.length &&
      a.items.every((item, at) => isSameType(item, b.items[at]))
    );
  return a.is === b.is;
}
