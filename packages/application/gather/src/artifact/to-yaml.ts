import { COLLECTION_STYLE, dump, type Node, visit } from 'js-yaml';

/** YAML in which a list of plain values, and a list's item with no deeper structure, take one line. */
export function toYaml(value: unknown): string {
  return dump(value, {
    lineWidth: -1,
    noRefs: true,
    transform: (documents) =>
      visit(documents, (node) => {
        if (node.kind !== 'sequence') return;
        for (const each of [node, ...node.items]) {
          if (isFlat(each)) each.style = COLLECTION_STYLE.FLOW;
        }
      }),
  });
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
