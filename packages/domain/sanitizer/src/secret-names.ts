import { separated } from '@codegenie/contracts';

const WORD =
  '(?:secret|token|pass(?:word|wd|phrase)|credentials?|(?:api|access|private|secret)_?key)';
const HAS_WORD = new RegExp(`_(?:${WORD}|bearer|auth_?token)_`);

/** These end a variable's name even with no break before them, as in `PGPASSWORD`. */
const ENDS_WITH_WORD = new RegExp(
  `(?:${WORD}|requirepass|masterauth|_key_data|_(?:auth|pass|pwd?|pat))_$`,
);

/** Whole words only, so that `jsonwebtoken` and `tokenizer` are ordinary. */
export function isSecretField(name: string): boolean {
  return HAS_WORD.test(wordsOf(name));
}

/**
 * How surely a variable or flag of this name holds a secret. `DB_PASSWORD` does. `TOKEN_PROD` and
 * `STRIPE_KEY` may, but so are `TOKEN_BUDGET` and `SORT_KEY` named.
 */
export function secrecyOf(name: string): 'sure' | 'possible' | undefined {
  const words = wordsOf(name);
  if (words.startsWith('_no_')) return undefined;
  if (ENDS_WITH_WORD.test(words)) return 'sure';
  return HAS_WORD.test(words) || /[a-z]_key_$/.test(words) ? 'possible' : undefined;
}

/** `githubToken` and `--github-token` both give `_github_token_`. */
function wordsOf(name: string): string {
  return `_${separated(name, '_')}_`.toLowerCase().replace(/[^a-z\d]+/g, '_');
}
