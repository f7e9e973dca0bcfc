import { text } from '../syntax/fields.ts';

/** A version or range as written. Anything else is dropped, since a URL may hold a password. */
export function versionText(value: unknown): string | undefined {
  const written = text(value)?.trim();
  return written && /^[\w .,*+!<>=~^|-]+$/.test(written) ? written : undefined;
}
