export const LANGUAGES = ['TypeScript', 'JavaScript', 'Python', 'Go', 'Rust', 'Java'] as const;

export type Language = (typeof LANGUAGES)[number];

const SOURCE: Readonly<Record<Language, RegExp>> = {
  TypeScript: /\.[cm]?tsx?$/,
  JavaScript: /\.[cm]?jsx?$/,
  Python: /\.py$/,
  Go: /\.go$/,
  Rust: /\.rs$/,
  Java: /\.java$/,
};

/** Tests and examples can outnumber the code, in another language. */
const BESIDE_THE_CODE = /(?:^|\/)_*(?:tests?|e2e|fixtures?|mocks|examples?|docs?)_*\//;

export function isDeclarationFile(path: string): boolean {
  return /\.d\.[cm]?ts$/.test(path);
}

export function sourcesIn(language: Language, paths: readonly string[]): string[] {
  return paths.filter((path) => SOURCE[language].test(path) && !isDeclarationFile(path));
}

/** A repository is measured in the language that most of its source files are in. */
export function mainLanguage(paths: readonly string[]): Language {
  const code = paths.filter((path) => !BESIDE_THE_CODE.test(path));
  const count = (language: Language): number => sourcesIn(language, code).length;
  return LANGUAGES.reduce((most, next) => (count(next) > count(most) ? next : most));
}
