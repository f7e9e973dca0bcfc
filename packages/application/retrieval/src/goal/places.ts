/** A file that a goal names, in prose, in a link or in a stack trace. */
export interface NamedPlace {
  /** As it is written, with forward slashes. */
  readonly path: string;
  readonly line?: number | undefined;
  /** Of a frame: its function, and how many frames lie between it and the failure. */
  readonly frame?: { readonly name: string; readonly depth: number } | undefined;
}

const PATH = String.raw`(?<![\w@./\\-])(?<path>[\w@./\\-]{0,300}\w\.[A-Za-z]\w{0,9})(?![\w(])`;

/** Each with whether the innermost frame comes last. */
const FRAMES: readonly (readonly [RegExp, boolean])[] = [
  // Python, IPython, and pytest.
  [new RegExp(String.raw`${PATH}(?:", line |:)?(?<line>\d*)[,:]? in (?<name>[\w<][\w.>]*)`), true],
  // The JVM, where the package spells the folders.
  [
    /^\s*at (?:\S{1,200}\/)?(?<folders>[\w.]{1,300})\.[\w$]+\.(?<name>[\w$<>]+)\((?<path>\w+\.\w+):(?<line>\d+)/,
    false,
  ],
  // V8 and Rust.
  [
    new RegExp(
      String.raw`^\s*at (?:(?:async |new )?(?<name>[\w$.<>]{1,200}) \()?.{0,20}?${PATH}:(?<line>\d+)`,
    ),
    false,
  ],
  // Go, and Rust's panics.
  [
    new RegExp(
      String.raw`^(?:\t|\s{2,}|thread .{1,200} panicked at )${PATH}(?<=\.go|\.rs):(?<line>\d+)`,
    ),
    false,
  ],
];

const MENTION = new RegExp(String.raw`${PATH}(?:(?::|#L)(?<line>\d+))?`, 'g');

export function placesIn(lines: readonly string[]): NamedPlace[] {
  const frames: (Omit<NamedPlace, 'frame'> & { name: string; isLastInner: boolean })[] = [];
  const others: NamedPlace[] = [];
  for (const text of lines) {
    const [pattern, isLastInner = false] = FRAMES.find(([each]) => each.test(text)) ?? [];
    const { name = '', ...frame } = pattern?.exec(text)?.groups ?? {};
    if (pattern) frames.push({ ...placeOf(frame), name: name.replace(/.*\./, ''), isLastInner });
    else for (const { groups = {} } of text.matchAll(MENTION)) others.push(placeOf(groups));
  }
  const ofFrames = frames.map(({ name, isLastInner, ...place }, at) => ({
    ...place,
    frame: { name, depth: isLastInner ? frames.length - 1 - at : at },
  }));
  return [...ofFrames.sort((a, b) => a.frame.depth - b.frame.depth), ...others];
}

function placeOf({ path = '', line, folders }: Partial<Record<string, string>>): NamedPlace {
  const whole = folders ? `${folders.replaceAll('.', '/')}/${path}` : path;
  return { path: whole.replace(/\\+/g, '/').replace(/^\.\//, ''), line: Number(line) || undefined };
}
