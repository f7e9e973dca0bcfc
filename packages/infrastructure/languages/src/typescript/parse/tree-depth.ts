import type { Program, Span } from 'oxc-parser';

/**
 * Whether a path from the root has more than `limit` nodes. A level takes a character of source, give
 * or take a few in all, so only the few nodes that are long enough are opened.
 */
export function isDeeperThan(limit: number, program: Program): boolean {
  let level: object[] = [program];
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > limit) return true;
    const next: object[] = [];
    const keepIfLong = (child: unknown): void => {
      if (isNode(child) && child.end - child.start >= limit - depth) next.push(child);
    };
    for (const node of level) {
      for (const value of Object.values(node)) {
        if (Array.isArray(value)) value.forEach(keepIfLong);
        else keepIfLong(value);
      }
    }
    level = next;
  }
  return false;
}

function isNode(value: unknown): value is Span {
  return typeof value === 'object' && value !== null && 'start' in value;
}
