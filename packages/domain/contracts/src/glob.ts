import picomatch from 'picomatch';
import { groupBy, lazy } from './collections.ts';
import { literalPattern } from './literal-pattern.ts';

const ANY_FOLDER = '**/';
const SPECIAL = /[*?[\]{}()!+@|\\"]/;

/**
 * A test for paths that match any of the globs, which are our own or a probe's. Dot files match like any
 * other.
 *
 * Most globs only ask for a file name in any folder. Testing those against the name alone is an
 * order of magnitude faster than letting their pattern walk the whole path.
 */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.includes('**') || globs.includes('**/*')) return () => true;
  const names = compile(globs.filter(isNameGlob).map((glob) => glob.slice(ANY_FOLDER.length)));
  const paths = compile(globs.filter((glob) => !isNameGlob(glob)));
  return (path) => names(path.slice(path.lastIndexOf('/') + 1)) || paths(path);
}

function isNameGlob(glob: string): boolean {
  return glob.startsWith(ANY_FOLDER) && !glob.includes('/', ANY_FOLDER.length);
}

/**
 * A text meets only the globs for its extension, and those that leave it open. A glob is compiled
 * only once some text has its fixed part, which for most is never.
 */
function compile(globs: readonly string[]): (text: string) => boolean {
  // The shortest come first, since they are the likeliest to match.
  const alternatives = globs.flatMap(alternativesOf).sort((a, b) => a.length - b.length);
  const literals = new Set([...globs, ...alternatives]);
  const rules = alternatives
    .filter((glob) => SPECIAL.test(glob))
    .map((glob) => ({
      extension: /\.\w+$/.exec(glob)?.[0],
      part: fixedPartOf(glob),
      pattern: lazy(() => patternOf(glob)),
    }));
  const byExtension = groupBy(rules, ({ extension }) => extension);
  const open = byExtension.get(undefined) ?? [];
  const fitsAny = (text: string, candidates: typeof rules = []): boolean =>
    candidates.some((rule) => text.includes(rule.part) && rule.pattern().test(text));
  const openParts = open.map(({ part }) => literalPattern(part));
  const mayFitOpen = new RegExp(openParts.join('|'));

  return (text) =>
    literals.has(text) ||
    (rules.length > 0 && fitsAny(text, byExtension.get(text.slice(text.lastIndexOf('.'))))) ||
    (open.length > 0 && mayFitOpen.test(text) && fitsAny(text, open));
}

function patternOf(glob: string): Pick<RegExp, 'test'> {
  const ending = glob.slice(1);
  return /^\*\.\w+$/.test(glob)
    ? { test: (text) => text.endsWith(ending) && !text.includes('/') }
    : picomatch.makeRe(glob, { dot: true, windows: false });
}

/** The glob once for each choice in its last braces, which mostly hold file extensions. */
function alternativesOf(glob: string): string[] {
  const [, before, choices, after] = /^([^\\]*)\{([^{}\\]*,[^{}\\]*)\}([^{}]*)$/.exec(glob) ?? [];
  return choices?.split(',').map((choice) => before + choice + after) ?? [glob];
}

/** The longest run of plain characters that every match must hold. It may be empty. */
function fixedPartOf(glob: string): string {
  const runs = glob.split(/\{[^{}]*\}|\[[\w-]+\]|\/?\*\*\/?|[*?]/);
  if (runs.some((run) => SPECIAL.test(run))) return '';
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}
