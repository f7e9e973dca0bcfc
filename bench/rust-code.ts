const NOT_CODE = new RegExp(
  [
    /\/\/.*/,
    // Comments nest; this follows them one level down.
    /\/\*(?:\/\*[\s\S]*?\*\/|[\s\S])*?\*\//,
    /\b[bc]?r(#*)"[\s\S]*?"\1/,
    /"(?:[^"\\]|\\[\s\S])*"/,
    /'(?:[^'\\]|\\.[^']*)'/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Rust's text with spaces for its comments, strings and characters, so that every offset holds. */
export function bareCodeOf(text: string): string {
  return text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, ' '));
}

/** Where the strings and characters are, which are blank in the bare code. */
export function quotedIn(text: string): { start: number; end: number }[] {
  return [...text.matchAll(NOT_CODE)]
    .filter(([found]) => !found.startsWith('/'))
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}
