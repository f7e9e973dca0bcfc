/*
 * Git's wildcards. Glob libraries compile to regular expressions, which a repository's own pattern,
 * such as `*a*a*a*a*a*b`, can make run for minutes. Here the work is at most pattern times text.
 */

const STAR = Symbol('any run of items');

type Step = typeof STAR | ((item: string) => boolean);

const TOKEN = /\\.|\[[!^]?\]?[^\]]{0,64}\]|./gs;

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
