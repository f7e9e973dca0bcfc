import { uniqueBy } from '@codegenie/contracts';
import { Space } from '../facts/vocabulary.ts';
import { Cell } from './cells.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { substitute } from './substitute.ts';
import { type Ancestry, type Instance, instance, type Outside, type Value } from './values.ts';

type Ancestor = Instance | Outside;

/** Ordering takes quadratic time. No class has this many bases, though an object may have spreads. */
const MAX_ORDERED_BASES = 50;

const NONE: readonly never[] = [];

/** What a class, an interface or an object inherits from, nearest first. */
export function ancestryOf(of: Declaration, evaluator: Evaluator): Ancestry {
  if (!of.mayInherit()) return NONE;
  of.ancestryCell ??= new Cell(of.key);
  return evaluator.cells.get(of.ancestryCell, () => linearize(of, evaluator)) ?? NONE;
}

export function directBasesOf({ unit, bases }: Declaration, evaluator: Evaluator): Ancestor[] {
  return evaluator.valuesOf(unit, bases, Space.value).flatMap(asAncestors);
}

/** The instance as one of the class or interface `wanted`, if it is one. */
export function viewAs(
  value: Instance,
  wanted: Declaration,
  evaluator: Evaluator,
): Instance | undefined {
  if (value.of === wanted) return value;
  const ancestor = ancestryOf(value.of, evaluator).find(
    (each) => each.is === 'instance' && each.of === wanted,
  );
  return substitute(ancestor, value.bindings) as Instance | undefined;
}

function asAncestors(value: Value | undefined): Ancestor[] {
  switch (value?.is) {
    case 'instance':
    case 'outside':
      return [value];
    case 'function':
      return [instance(value.of)];
    case 'tuple':
      return asAncestors(value.sequence);
    case 'either':
    case 'both':
      return value.parts.flatMap(asAncestors);
    default:
      return [];
  }
}

/** A type's extensions come first, and the interfaces that they fulfil after its own bases. */
function linearize(of: Declaration, evaluator: Evaluator): Ancestor[] {
  const bases = directBasesOf(of, evaluator);
  if (!of.isExtensible()) return inOrder(bases, evaluator);
  const extensions = evaluator.extensionsOf(of);
  if (of.unit.rules.inheritsByDepth) return [...extensions, ...byDepth(of, bases, evaluator)];
  const fulfilled = extensions.flatMap((extension) =>
    basesOf(extension, evaluator).filter(({ is }) => is === 'instance'),
  );
  return [...extensions, ...inOrder(uniqueBy([...bases, ...fulfilled], identityOf), evaluator)];
}

function basesOf({ of, bindings }: Instance, evaluator: Evaluator): Ancestor[] {
  evaluator.cells.note(of.key);
  return directBasesOf(of, evaluator).map((base) => substitute(base, bindings) as Ancestor);
}

function byDepth(of: Declaration, bases: readonly Ancestor[], evaluator: Evaluator): Ancestor[] {
  const order: Ancestor[] = [];
  const seen = new Set<unknown>([of]);
  const waiting = [...bases];
  for (const next of waiting) {
    if (seen.has(identityOf(next))) continue;
    seen.add(identityOf(next));
    order.push(next);
    if (next.is === 'outside') continue;
    for (const extension of next.of.isExtensible() ? evaluator.extensionsOf(next.of) : NONE)
      order.push(substitute(extension, next.bindings) as Instance);
    waiting.push(...basesOf(next, evaluator));
  }
  return order;
}

function inOrder(bases: readonly Ancestor[], evaluator: Evaluator): Ancestor[] {
  const lines = bases.map((base) =>
    base.is === 'outside'
      ? [base]
      : [
          base,
          ...ancestryOf(base.of, evaluator).map(
            (each) => substitute(each, base.bindings) as Ancestor,
          ),
        ],
  );
  return lines.length === 1 ? (lines[0] as Ancestor[]) : merge(lines);
}

function identityOf(ancestor: Ancestor): unknown {
  return ancestor.is === 'instance' ? ancestor.of : ancestor.id + ancestor.name;
}

/**
 * C3, the order of Python's method resolution: a class comes before its bases, and bases keep their
 * order. Where no such order exists, as it need not among interfaces, the leftmost goes first.
 */
function merge(lines: Ancestor[][]): Ancestor[] {
  const all = lines.flat();
  if (new Set(all.map(identityOf)).size === all.length) return all;
  if (lines.length > MAX_ORDERED_BASES) return uniqueBy(all, identityOf);
  const order: Ancestor[] = [];
  for (let rest = lines; rest.length > 0; ) {
    const waiting = new Set(rest.flatMap((line) => line.slice(1).map(identityOf)));
    const heads = rest.map((line) => line[0] as Ancestor);
    const next = heads.find((head) => !waiting.has(identityOf(head))) ?? (heads[0] as Ancestor);
    order.push(next);
    rest = rest
      .map((line) => line.filter((each) => identityOf(each) !== identityOf(next)))
      .filter((line) => line.length > 0);
  }
  return order;
}
