import { isTestCode } from '@codegenie/formats/test-names';
import type { Edge, EdgeKind, GraphNode } from '@codegenie/graph';
import {
  edgePropertiesOf,
  type Label,
  labelOf,
  NODE_PROPERTIES,
  type Property,
  typeOf,
} from '@codegenie/graph/cypher';

/* The schema in the engine's terms, and nodes and edges as lines of CSV. */

export type Ends = readonly [from: Label, to: Label];

/** Functions that people know from Neo4j, and that the engine has under other names. */
export const MACROS = [
  'type(edge) AS label(edge)',
  'toString(item) AS to_string(item)',
  'toInteger(item) AS to_int64(item)',
  'toFloat(item) AS to_double(item)',
  'split(text, separator) AS string_split(text, separator)',
  'head(items) AS list_extract(items, 1)',
  'last(items) AS list_extract(items, -1)',
].map((macro) => `CREATE MACRO ${macro}`);

export function nodeTable(label: Label): string {
  return `CREATE NODE TABLE ${label}(${columnsOf(NODE_PROPERTIES[label])}, PRIMARY KEY (id))`;
}

/** Each pair of labels is a table inside, and costs time at every opening. There must be one. */
export function edgeTable(kind: EdgeKind, ends: readonly Ends[]): string {
  const pairs =
    ends.map(([from, to]) => `FROM ${from} TO ${to}`).join(', ') || 'FROM Symbol TO Symbol';
  return `CREATE REL TABLE ${typeOf(kind)}(${pairs}, ${columnsOf(edgePropertiesOf(kind))})`;
}

/** Adds or updates the nodes of a file of CSV. */
export function nodeMerge(label: Label, from: string): string {
  const properties = NODE_PROPERTIES[label];
  const updates = properties.flatMap(({ name }) => (name === 'id' ? [] : `n.${name} = ${name}`));
  return `LOAD WITH HEADERS (${columnsOf(properties)}) FROM ${from}
    MERGE (n:${label} {id: id}) SET ${updates.join(', ')}`;
}

export function nodeLine(node: GraphNode): string {
  const { kind, path, line, startLine = line } = node;
  const isTest = kind === 'test' || (path !== undefined && isTestCode(path));
  const values = { ...node, startLine, isTest, external: path === undefined };
  return `${cellsOf(values, NODE_PROPERTIES[labelOf(kind)]).slice(1)}\n`;
}

export function edgeLine(edge: Edge): string {
  return `${quoted(edge.from)},${quoted(edge.to)}${cellsOf(edge, edgePropertiesOf(edge.kind))}\n`;
}

function columnsOf(properties: readonly Property[]): string {
  return properties.map(({ name, type }) => `${name} ${type}`).join(', ');
}

/** Each follows a comma. An absent flag is false, since `NOT` of a null would match nothing. */
function cellsOf(values: object, properties: readonly Property[]): string {
  let cells = '';
  for (const { name, type } of properties) {
    const value = (values as Record<string, unknown>)[name];
    if (typeof value === 'string') cells += `,${quoted(value)}`;
    else cells += `,${value ?? (type === 'BOOLEAN' ? false : '')}`;
  }
  return cells;
}

function quoted(text: string): string {
  return `"${text.includes('"') ? text.replaceAll('"', '""') : text}"`;
}
