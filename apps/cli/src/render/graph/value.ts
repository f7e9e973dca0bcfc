type Fields = Readonly<Record<string, unknown>>;

/** A value of a query on one line. Nodes, relationships and paths are drawn as Cypher draws them. */
export function textOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(textOf).join(', ')}]`;
  const fields = value as Fields;
  if (hasTexts(fields, 'id', 'kind', 'name') && ('isTest' in fields || 'external' in fields))
    return `(${fields.id})`;
  if (isEdge(fields)) return chainOf([fields], fields.from);
  const { nodes, edges } = fields;
  if (Array.isArray(nodes) && Array.isArray(edges) && edges.every(isEdge)) {
    // The value of a variable-length relationship has only the nodes between its ends.
    const start = nodes.length > edges.length ? nodes[0]?.id : startOf(edges, nodes[0]?.id);
    if (start !== undefined) return chainOf(edges, start);
  }
  const entries = Object.entries(fields).map(([name, inner]) => `${name}: ${textOf(inner)}`);
  return `{${entries.join(', ')}}`;
}

function chainOf(edges: readonly Fields[], start: unknown): string {
  let [at, chain] = [start, `(${start})`];
  for (const { kind, from, to } of edges) {
    const isForward = from === at;
    at = isForward ? to : from;
    chain += isForward ? `-[${kind}]->(${at})` : `<-[${kind}]-(${at})`;
  }
  return chain;
}

function startOf([first]: readonly Fields[], second: unknown): unknown {
  return first?.from === second ? first?.to : first?.from;
}

function isEdge(value: unknown): boolean {
  return hasTexts((value ?? {}) as Fields, 'kind', 'from', 'to', 'evidence');
}

function hasTexts(fields: Fields, ...names: string[]): boolean {
  return names.every((name) => typeof fields[name] === 'string');
}
