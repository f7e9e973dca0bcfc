/* A browser can load this file. */

/** Those that are none of the tests, and no function inside one, for which the test stands. */
export function besideTests<Node extends { readonly id: string }>(
  nodes: readonly Node[],
  tests: readonly { readonly id: string; readonly kind: string }[],
): Node[] {
  const kinds = new Map(tests.map(({ id, kind }) => [id, kind]));
  const isInTest = (id: string): boolean =>
    Array.from(id.matchAll(/\./g)).some(({ index }) => kinds.get(id.slice(0, index)) === 'test');
  return nodes.filter(({ id }) => !kinds.has(id) && !isInTest(id));
}
