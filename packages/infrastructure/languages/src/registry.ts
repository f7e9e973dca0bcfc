import { docs } from './docs/language.ts';
import type { LanguageModule } from './extractor.ts';
import { go } from './go/language.ts';
import { java } from './java/language.ts';
import { project } from './project/language.ts';
import { python } from './python/language.ts';
import { rust } from './rust/language.ts';
import { typescript } from './typescript/language.ts';

/** The first that has a dialect for a file reads it. */
export const LANGUAGES: readonly LanguageModule[] = [
  typescript,
  python,
  go,
  java,
  rust,
  docs,
  project,
];

export function languageNamed(name: string): LanguageModule {
  return LANGUAGES.find((language) => language.name === name) as LanguageModule;
}
