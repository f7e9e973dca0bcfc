import type { LanguageModule } from './extractor.ts';
import { python } from './python/language.ts';
import { typescript } from './typescript/language.ts';

/** The first that has a dialect for a file reads it. */
export const LANGUAGES: readonly LanguageModule[] = [typescript, python];

export function languageNamed(name: string): LanguageModule {
  return LANGUAGES.find((language) => language.name === name) as LanguageModule;
}
