import { types } from 'node:util';
import type { Json } from '@codegenie/graph/cypher';
import type { NodeID, RecursiveRelValue, RelValue } from '@ladybugdb/core';

export type IdOf = (node: NodeID) => string | null;

/** A value of the engine's as plain JSON. Nodes and relationships look as in `graph export`. */
export function toJson(value: unknown, idOf: IdOf): Json {
  const convert = (inner: unknown): Json => toJson(inner, idOf);
  if (!isObject(value)) return scalarOf(value);
  if (Array.isArray(value)) return value.map(convert);
  if (types.isDate(value)) return value.toJSON();
  if (types.isUint8Array(value)) return Buffer.from(value).toString('base64');
  if (isPath(value)) return { nodes: convert(value._nodes), edges: convert(value._rels) };

  const entries = Object.entries(value).map(([name, inner]) => [name, convert(inner)] as const);
  if (!('_label' in value && '_id' in value)) return Object.fromEntries(entries);
  // Where a pattern has no label, each node comes with the properties of all of them.
  const own = Object.fromEntries(
    entries.filter(([name, inner]) => !name.startsWith('_') && inner !== null),
  );
  if (!isRelationship(value)) return own;
  return { kind: own.kind ?? null, from: idOf(value._src), to: idOf(value._dst), ...own };
}

/** The ends of every relationship in a value. */
export function endsIn(value: unknown): NodeID[] {
  if (!isObject(value) || types.isUint8Array(value)) return [];
  return isRelationship(value) ? [value._src, value._dst] : Object.values(value).flatMap(endsIn);
}

/** A number that JSON cannot hold is given as text. */
function scalarOf(value: unknown): Json {
  if (typeof value === 'bigint')
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  return (value ?? null) as Json;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isPath(value: object): value is RecursiveRelValue {
  return '_nodes' in value && '_rels' in value;
}

function isRelationship(value: object): value is RelValue & { _src: NodeID; _dst: NodeID } {
  const { _src, _dst } = value as Partial<RelValue>;
  return [_src, _dst].every((end) => typeof end?.offset === 'number');
}
