import type { Graph, GraphNode } from '@codegenie/graph';
import { isPartOf } from '@codegenie/graph/algorithms';
import type { Seed } from '@codegenie/graph/reach';
import { isAmbiguous } from './names/lookup.ts';
import type { Resolved } from './names/resolve.ts';
import { withParts } from './parts.ts';

/** Code that exists, and that the plan changes. */
export interface Change {
  readonly node: GraphNode;
  readonly isRemoved: boolean;
  /** False if the plan only mentions it. */
  readonly isStated: boolean;
  /** Set if the plan only mentions it, or only adds something to it. */
  readonly isPossible: boolean;
}

/** If no words say what changes, any name may, but for those that are said to be spared. */
export function changesIn(mentions: readonly Resolved[], spared: readonly string[]): Change[] {
  const found = mentions.filter(({ nodes }) => nodes.length > 0 && !isAmbiguous(nodes));
  const isStated = mentions.some(({ changeKind }) => changeKind);
  const changed = found.filter(({ name, changeKind, isAside }) =>
    isStated ? changeKind : !isAside && !spared.includes(name),
  );
  const all = changed.flatMap(({ nodes, changeKind, isPlace = false }) =>
    nodes.map((node) => ({
      node,
      isRemoved: changeKind === 'remove',
      isStated,
      isPossible: !changeKind || (isPlace && !/^(?:function|method)$/.test(node.kind)),
    })),
  );
  // In "change `total` in `cart.ts`", the file is only an address.
  const isAddress = ({ node, isRemoved }: Change): boolean =>
    !isRemoved && all.some((other) => isPartOf(other.node.id, node.id));
  return all.filter((change) => !isAddress(change));
}

/** To change a file or a class is to change some of its parts, and there is no telling which. */
export function seedsOf(changes: readonly Change[], graph: Graph): Seed[] {
  return changes.flatMap(({ node, isRemoved, isPossible }) =>
    withParts(graph, node).map((id) => ({
      id,
      cause: 'planned',
      isPossible: isPossible || (!isRemoved && (id !== node.id || id === node.path)),
    })),
  );
}
