import type { GraphNode } from '@codegenie/graph';
import { qualifiedNameOf } from '@codegenie/graph/algorithms';
import { openSurface } from '@codegenie/indexer/surface';
import { type Outcome, placeOfNode, type Subject } from './subject.ts';

/** A new body behind the same signature is no change of the API, and nor is an addition a risk to it. */
export async function publicApiGate(subject: Subject): Promise<Outcome> {
  const { comparison, change } = subject;
  if (change.origin.kind === 'targets') return ofTargets(subject);
  const fates = new Map(
    change.symbols.flatMap(({ status, node, was }) =>
      status === 'renamed' && was ? [[was.id, fateOf(was, node)]] : [],
    ),
  );
  const removed = comparison.api.removed.map(({ node, now }) => {
    const fate = fates.get(node.id) ?? 'is removed';
    return {
      ...placeOfNode(now ?? node),
      severity: 'critical' as const,
      message: `${qualifiedNameOf(node)} was public, and ${now ? 'no longer is' : fate}.`,
    };
  });
  const changed = comparison.api.changed.map(([was, now]) => ({
    ...placeOfNode(now),
    severity: 'warning' as const,
    message: comparison.nodes.isReshaped([was, now])
      ? `${qualifiedNameOf(now)} is public, and its signature was \`${was.signature}\`.`
      : `${qualifiedNameOf(now)} is public, and has moved from ${was.path}.`,
  }));
  return { flags: [...removed, ...changed] };
}

function fateOf(was: GraphNode, now: GraphNode): string {
  return was.name === now.name ? `is now ${qualifiedNameOf(now)}` : `is renamed to ${now.name}`;
}

async function ofTargets({ change, symbols }: Subject): Promise<Outcome> {
  const { isPublic } = await openSurface(change.after);
  const flags = symbols
    .filter(({ node }) => isPublic(node.id))
    .map(({ node }) => ({
      ...placeOfNode(node),
      severity: 'warning' as const,
      message: `${qualifiedNameOf(node)} is public, so others rely on its name and its signature.`,
    }));
  return { flags };
}
