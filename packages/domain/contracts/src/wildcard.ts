/*
 * Wildcards from a repository. Glob libraries compile to regular expressions, which a repository's own pattern,
 * such as `*a*a*a*a*a*b`, can make run for minutes. Here the work is at most pattern times text.
 */

const STAR = Symbol('any run of items');

type Step = typeof STAR | ((item: string) => boolean);

const TOKEN = /\\.|\[[!^]?\]?[^\]]{0,64}\]|./gs;

/** Judgments, far past what people write. */
const MAX_GLOB_LENGTH = 1000;
const MAX_ALTERNATIVES = 256;

/** Whether `untrustedGlobMatcher` knows all of its syntax: no negation and no `!(a|b)` groups. */
export function isPlainGlob(glob: string): boolean {
  return glob.length <= MAX_GLOB_LENGTH && !/^!|[!?*+@]\(/.test(glob) && !!withoutBraces(glob);
}

/** A test for paths that match any of the globs, which may also hold `{a,b}`. */
export function untrustedGlobMatcher(globs: readonly string[]): (path: string) => boolean {
  const tests = globs
    .flatMap((glob) => withoutBraces(glob) ?? [])
    .map((glob) => namesMatcher(glob.split('/')));
  if (tests.length === 0) return () => false;
  return (path) => {
    const names = path.split('/');
    return tests.some((test) => test(names));
  };
}

/** One glob for each choice in its braces. Undefined if they are too many. */
function withoutBraces(glob: string): string[] | undefined {
  const pending = [glob];
  const done: string[] = [];
  for (const each of pending) {
    const braces = /\{([^{},]*,[^{}]*)\}/.exec(each);
    if (!braces) done.push(each);
    for (const choice of braces?.[1]?.split(',') ?? []) {
      pending.push(each.replace(braces?.[0] ?? '', () => choice));
    }
    if (pending.length > MAX_ALTERNATIVES) return undefined;
  }
  return done;
}

/** A test for one file or folder name, with `*`, `?`, `[a-z]` and backslash escapes. */
export function nameMatcher(pattern: string): (name: string) => boolean {
  if (!/[*?[\\]/.test(pattern)) return (name) => name === pattern;
  if (/^\*[^*?[\\]*$/.test(pattern)) return (name) => name.endsWith(pattern.slice(1));
  const steps = (pattern.match(TOKEN) ?? []).map(characterStep);
  return (name) => matches(steps, name);
}

/** A test for the names that make up a path, in which `**` stands for any number of them. */
export function namesMatcher(patterns: readonly string[]): (names: readonly string[]) => boolean {
  const steps = patterns.map((pattern) => (pattern === '**' ? STAR : nameMatcher(pattern)));
  return (names) => matches(steps, names);
}

function characterStep(token: string): Step {
  if (token === '*') return STAR;
  if (token === '?') return () => true;
  if (!token.startsWith('[')) return (character) => character === token.at(-1);
  const negated = /^\[[!^]/.test(token);
  const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/g)];
  return (character) =>
    ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== negated;
}

/** On a mismatch only the latest star needs to take one more item. */
function matches(steps: readonly Step[], items: ArrayLike<string>): boolean {
  let step = 0;
  let item = 0;
  let retry: { step: number; item: number } | undefined;
  while (item < items.length) {
    const current = steps[step];
    if (current === STAR) {
      step += 1;
      retry = { step, item };
    } else if (current?.(items[item] ?? '')) {
      step += 1;
      item += 1;
    } else if (retry) {
      retry.item += 1;
      ({ step, item } = retry);
    } else {
      return false;
    }
  }
  return steps.slice(step).every((rest) => rest === STAR);
}
