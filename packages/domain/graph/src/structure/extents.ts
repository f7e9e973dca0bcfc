/** How far a flow goes. */
export interface Extent {
  /** The steps to the node that is farthest, by the shortest way. */
  depth: number;
  /** With the start. */
  nodeCount: number;
}

/** A node has two states: it is run itself, or is called so that what overrides it may run too. */
export function stateOf(node: number, mayDispatch = false): number {
  return 2 * node + Number(mayDispatch);
}

export function nodeOf(state: number): number {
  return state >> 1;
}

const AT_ONCE = 32;

/** Breadth first from each start. Flows share most of their nodes, so 32 walk together, one to a bit. */
export function extentsOf(
  starts: readonly number[],
  next: readonly (readonly number[])[],
): Extent[] {
  const extents = starts.map(() => ({ depth: 0, nodeCount: 0 }));
  const seen = new Int32Array(next.length);
  const arriving = new Int32Array(next.length);
  for (let first = 0; first < starts.length; first += AT_ONCE) {
    const batch = extents.slice(first, first + AT_ONCE);
    seen.fill(0);
    let level: number[] = [];
    const arrive = (state: number, flows: number): void => {
      const fresh = flows & ~(seen[state] as number);
      if (fresh === 0) return;
      if (arriving[state] === 0) level.push(state);
      arriving[state] = (arriving[state] as number) | fresh;
    };
    for (const bit of batch.keys()) arrive(starts[first + bit] as number, 1 << bit);
    for (let depth = 0; level.length > 0; depth++) {
      const states = level;
      const flows = states.map((state) => {
        const fresh = arriving[state] as number;
        count(batch, fresh & ~(seen[state ^ 1] as number), depth);
        seen[state] = (seen[state] as number) | fresh;
        arriving[state] = 0;
        return fresh;
      });
      level = [];
      states.forEach((state, at) => {
        for (const other of next[state] ?? []) arrive(other, flows[at] as number);
      });
    }
  }
  return extents;
}

function count(batch: readonly Extent[], flows: number, depth: number): void {
  for (let rest = flows; rest !== 0; rest &= rest - 1) {
    const extent = batch[31 - Math.clz32(rest & -rest)] as Extent;
    extent.nodeCount++;
    extent.depth = depth;
  }
}
