/* Everything in which the generated data differs from Linguist's own. */

/**
 * Linguist takes the first two for a web cache and a virtualenv, but far more often they hold source.
 * It lists the others only to hide them: they are the repository's own.
 */
export const NOT_VENDORED: ReadonlySet<string> = new Set([
  '(^|/)cache/',
  '(^|/)env/',
  ...['github/', 'gitattributes$', 'gitignore$', 'gitmodules$'].map((name) => `(^|/)\\.${name}`),
]);

const EXTENSIONS_BY_DEFAULT_LANGUAGE: Readonly<Record<string, readonly string[]>> = {
  'C#': ['.cake'],
  'C++': ['.hh', '.inc'],
  'Common Lisp': ['.lsp'],
  Fortran: ['.f', '.for', '.fpp'],
  GLSL: ['.frag'],
  'Glimmer TS': ['.gts'],
  'Go Template': ['.tpl'],
  HLSL: ['.fx'],
  INI: ['.cfg'],
  JavaScript: ['.es', '.gs'],
  'Linker Script': ['.x'],
  MATLAB: ['.m'],
  Nginx: ['.vhost'],
  OpenCL: ['.cl'],
  Perl: ['.cgi', '.pm', '.t'],
  Proguard: ['.pro'],
  'Protocol Buffer Text Format': ['.pbt'],
  Rust: ['.rs'],
  SQL: ['.ddl', '.prc'],
  Scala: ['.sc'],
  ShaderLab: ['.shader'],
  TeX: ['.cls'],
  TypeSpec: ['.tsp'],
  'Unix Assembly': ['.s'],
  VBA: ['.bas'],
  Verilog: ['.v'],
  jq: ['.jq'],
  'pkg-config': ['.pc'],
};

/**
 * Where no heuristic decides, Linguist asks a Bayesian classifier. We take the language whose
 * primary extension it is. These are judgments for where that is unclear or the rarer language.
 */
export const DEFAULT_LANGUAGES: ReadonlyMap<string, string> = new Map(
  Object.entries(EXTENSIONS_BY_DEFAULT_LANGUAGE).flatMap(([language, extensions]) =>
    extensions.map((extension) => [extension, language] as const),
  ),
);

/** Parts of heuristics, each with what replaces it. */
const CORRECTIONS: readonly (readonly [string, string])[] = [
  // A Qt translation, and not a type parameter named TS.
  [String.raw`<TS\b`, String.raw`^\s*<TS\b(?!>\(|,| extends)`],
  // These take exponential time: Cairo's builtins, a Vim modeline's options, Eiffel's comments.
  [String.raw`([A-Za-z0-9_]+\s*)*$`, String.raw`[\w \t]*$`],
  [String.raw`(?:(?:[ \t]*:[ \t]*|[ \t])\w*(?:[ \t]*=(?:[^\\\s]|\\.)*)?)*`, '.*'],
  [String.raw`(?:--.+\s+)*\s+`, String.raw`(?:--.*\n\s*){0,8}\s*\b`],
];

export function withCorrections(pattern: string): string {
  return CORRECTIONS.reduce((text, [from, to]) => text.replace(from, () => to), pattern);
}
