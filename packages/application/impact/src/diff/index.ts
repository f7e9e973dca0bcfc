import type { Change, Origin } from '../change/model.ts';
import { resultOf } from './result.ts';
import type { GraphDiff } from './schema.ts';

/** What `graph diff` gives for the two sides of a change. */
export async function graphDiffOf({ origin, compared }: Change): Promise<GraphDiff> {
  const { comparison, limits } = await compared();
  return resultOf(comparison, { ...sidesOf(origin), limits: [...limits] });
}

function sidesOf({ kind, from, to, isApplied }: Origin): Pick<GraphDiff, 'before' | 'after'> {
  const [tree, patched] = [{ kind: 'working tree' }, { kind: 'patched working tree' }] as const;
  if (kind === 'targets') return { before: tree, after: tree };
  if (kind === 'diff')
    return isApplied ? { before: patched, after: tree } : { before: tree, after: patched };
  return {
    before: from ? { kind: 'commit', commit: from } : { kind: 'nothing' },
    after: to ? { kind: 'commit', commit: to } : tree,
  };
}
