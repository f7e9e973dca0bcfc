import picomatch from 'picomatch';

const ANY_FOLDER = '**/';

/**
 * A test for paths that match any of the globs. Dot files match like any other.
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

function compile(globs: readonly string[]): (text: string) => boolean {
  const literals = new Set(globs);
  const sources = globs
    .filter((glob) => /[*?[{(!\\]/.test(glob))
    .map((glob) => picomatch.makeRe(glob, { dot: true, windows: false }).source);
  if (sources.length === 0) return (text) => literals.has(text);
  const pattern = new RegExp(sources.join('|'));
  return (text) => literals.has(text) || pattern.test(text);
}
