const SECRET_WORD =
  /_(?:secret|token|pass(?:word|wd|phrase)|credentials?|bearer|(?:api|access|private|secret)_?key|auth_?token)_/;

/** Words that stand for a secret only at the end of a variable's name, as in `DB_PASS`. */
const SECRET_ENDING = /(?:_(?:auth|pass|pwd|pat)|[a-z]_key|password|secret)_$/;

/** A name with one of these endings says where a secret is, or how it is used. */
const POINTER_ENDING = /_(?:file|path|dir|url|uri|name|id|env|type|stdin|ttl|limit|length)_$/;

/** Whole words only, so that `jsonwebtoken` and `tokenizer` are ordinary. */
export function isSecretField(name: string): boolean {
  return SECRET_WORD.test(wordsOf(name));
}

/** Whether the value given to this variable or flag would be a secret. */
export function isSecretVariable(name: string): boolean {
  const words = wordsOf(name);
  return (SECRET_WORD.test(words) || SECRET_ENDING.test(words)) && !POINTER_ENDING.test(words);
}

/** `githubToken` and `--github-token` both give `_github_token_`. */
function wordsOf(name: string): string {
  const spaced = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_');
  return `_${spaced}_`.toLowerCase().replace(/[^a-z\d]+/g, '_');
}
