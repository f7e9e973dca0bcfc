/* How nodes are told to people. A browser can load this file. */

/** What a language calls a class, an interface or a function, where it has a word of its own. */
const OWN_WORD =
  /^(?:(?:pub(?:\(.*?\))?|public|protected|private|static|final|unsafe|auto) )*(?:(struct|union|trait|record) [\p{L}_]|(macro)_rules!|(?!class )(?:type )?[\p{L}\w]+(?:\[.*\])? (struct)$)/u;

interface Declared {
  readonly kind: string;
  readonly signature?: string | undefined;
}

/** A node's kind as its language has it, such as `struct` for a `class` of Go or Rust. */
export function kindNameOf({ kind, signature = '' }: Declared): string {
  const mayDiffer = kind === 'class' || kind === 'interface' || kind === 'function';
  return (mayDiffer && OWN_WORD.exec(signature)?.slice(1).find(Boolean)) || kind;
}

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
