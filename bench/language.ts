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

const ROOT_MANIFEST: Readonly<Record<Language, RegExp>> = {
  TypeScript: /^package\.json$/,
  JavaScript: /^package\.json$/,
  Python: /^(?:pyproject\.toml|setup\.py|requirements\.txt)$/,
  Go: /^go\.(?:mod|work)$/,
  Rust: /^Cargo\.toml$/,
  Java: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/,
};

/** Tests and examples can outnumber the code, in another language. */
const BESIDE_THE_CODE = /(?:^|\/)_*(?:tests?|e2e|fixtures?|mocks|examples?|docs?)_*\//;

export function isDeclarationFile(path: string): boolean {
  return /\.d\.[cm]?ts$/.test(path);
}

export function sourcesIn(language: Language, paths: readonly string[]): string[] {
  return paths.filter((path) => SOURCE[language].test(path) && !isDeclarationFile(path));
}

/**
 * A repository is measured in the language that most of its source files are in. Those with a
 * manifest at the root come first, since a native extension can outnumber the package it serves.
 */
export function mainLanguage(paths: readonly string[]): Language {
  const code = paths.filter((path) => !BESIDE_THE_CODE.test(path));
  const count = (language: Language): number => sourcesIn(language, code).length;
  const declared = LANGUAGES.filter(
    (language) => count(language) > 0 && paths.some((path) => ROOT_MANIFEST[language].test(path)),
  );
  const candidates = declared.length > 0 ? declared : LANGUAGES;
  return candidates.reduce((most, next) => (count(next) > count(most) ? next : most));
}

export function isProductSource(path: string): boolean {
  return (
    !BESIDE_THE_CODE.test(path) && !/[._](?:test|spec|test-d)\.\w+$|(?:^|\/)test_[^/]*$/.test(path)
  );
}
