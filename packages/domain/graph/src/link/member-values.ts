import { Protocol } from '../facts/vocabulary.ts';
import { keyIn } from '../keys.ts';
import { type Declaration, MAX_NAMESAKES } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { lookUp } from './lookup.ts';
import type { Hit, Query } from './query.ts';
import { substitute } from './substitute.ts';
import { either, type Instance, MORE, type Target, type Value } from './values.ts';

export function memberValue(
  value: Value | undefined,
  query: Query,
  evaluator: Evaluator,
): Value | undefined {
  if (isPosition(query.name)) return itemAt(value, query, evaluator);
  let hits = lookUp(value, query, evaluator);
  if (hits.length === 0 && (query.name[0] !== '@' || query.name === Protocol.item)) {
    hits = lookUp(value, { ...query, name: Protocol.index }, evaluator);
  }
  if (hits.length === 1) return valueOfHit(hits[0] as Hit, query.space, evaluator);
  return either(hits.map((hit) => valueOfHit(hit, query.space, evaluator)));
}

function itemAt(value: Value | undefined, query: Query, evaluator: Evaluator): Value | undefined {
  if (value?.is === 'either')
    return either(value.parts.map((part) => itemAt(part, query, evaluator)));
  const position = Number(query.name);
  if (value?.is === 'tuple' && position < value.items.length) return value.items[position];
  if (value?.is !== 'instance' || !query.unit.rules.extensions)
    return memberValue(value, { ...query, name: Protocol.item }, evaluator);
  // A class may have fields by position, or wrap what does.
  const field = `@${position}`;
  evaluator.cells.note(keyIn(value.of.key, field));
  if (value.of.members().has(field))
    return memberValue(value, { ...query, name: field }, evaluator);
  const wrapped =
    value.of.unit.isPrelude && memberValue(value, { ...query, name: Protocol.deref }, evaluator);
  return wrapped
    ? itemAt(wrapped, query, evaluator)
    : memberValue(value, { ...query, name: Protocol.item }, evaluator);
}

function isPosition(name: string): boolean {
  return name >= '0' && name < ':';
}

export function valueOfHit(hit: Hit, space: number, evaluator: Evaluator): Value | undefined {
  const { targets, from, bindings, receiver } = hit;
  const first = targets[0];
  if (!first) return undefined;
  if (first.is === 'outside') return first.isGeneric ? undefined : first;
  const value =
    targets.length === 1
      ? evaluator.valueOfTarget(first, space)
      : valueOfAll(targets, space, evaluator);
  if (!value?.isOpen || first.is !== 'declaration' || !first.isNested) return value;
  const own = from ? (substitute(from, bindings) as Instance).bindings : bindings;
  return substitute(value, [{ parameter: first.parent as Declaration, value: receiver }, ...own]);
}

/** Of several assignments to one member, an annotated one speaks for all that share its file. */
function valueOfAll(
  targets: readonly Target[],
  space: number,
  evaluator: Evaluator,
): Value | undefined {
  const annotated = targets.find((target) => target.is === 'declaration' && target.type !== 0);
  const speaksForAll =
    annotated && targets.every((each) => isBeside(each, annotated as Declaration));
  const declared = speaksForAll && evaluator.valueOfTarget(annotated, space);
  if (declared) return declared;
  const values = targets.map((target) =>
    target.is === 'outside' ? undefined : evaluator.valueOfTarget(target, space),
  );
  return either(values.length < MAX_NAMESAKES ? values : [...values, MORE]);
}

function isBeside(target: Target, { unit }: Declaration): boolean {
  return target.is !== 'declaration' || target.unit === unit;
}
