import { COLLECTION_STYLE, dump, type Node, SCALAR_STYLE, visit } from 'js-yaml';

/**
 * YAML in which a list of plain values, and a list's item with no deeper structure, take one line.
 */
export function toYaml(value: unknown): string {
  return dump(value, {
    lineWidth: -1,
    noRefs: true,
    quoteStyle: 'double',
    transform: (documents) => visit(documents, chooseStyle),
  });
}

function chooseStyle(node: Node): void {
  // On one line with others, these marks are plain text in YAML 1.2, but not to parsers of 1.1.
  if (node.kind === 'scalar' && /[:?]/.test(node.value)) node.style = SCALAR_STYLE.DOUBLE_QUOTED;
  if (node.kind !== 'sequence') return;
  for (const each of [node, ...node.items]) if (isFlat(each)) each.style = COLLECTION_STYLE.FLOW;
}

function isFlat(node: Node): node is Extract<Node, { items: unknown }> {
  if (node.kind === 'sequence') return node.items.every(({ kind }) => kind === 'scalar');
  return (
    node.kind === 'mapping' &&
    node.items.every(
      ({ value }) => value.kind === 'scalar' || (value.kind === 'sequence' && isFlat(value)),
    )
  );
}
