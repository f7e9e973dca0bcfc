/* A browser can load this file. */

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
