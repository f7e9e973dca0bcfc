// https://docs.docker.com/reference/dockerfile/#environment-replacement
import { FormatError } from '../syntax/format-error.ts';

/** Undefined for a variable that is declared with no value. */
export type Variables = ReadonlyMap<string, string | undefined>;

/** A judgment. Variables that repeat each other would otherwise double on every line. */
const MAX_LENGTH = 32_768;

/** `$A`, `${A}`, `${A:-word}` or `${A:+word}`, where the word may hold one level of its own. */
const VARIABLE = /\$(?:(\w+)|\{(\w+)(?:(:?[-+])((?:[^{}]|\{[^{}]*\})*))?\})/g;

/**
 * Fills in what the file itself decides. A variable that only the base image or the person building
 * can set stays as written. The parser's own expansion knows no `${A:-word}`.
 */
export function expand(word: string, variables: Variables): string {
  let length = 0;
  return word.replace(VARIABLE, (written, bare, braced, operator, alternative) => {
    const value = variables.get(bare ?? braced);
    const chosen = operator ? choose(value, operator, expand(alternative, variables)) : value;
    length += chosen?.length ?? 0;
    if (length > MAX_LENGTH) throw new FormatError('its variables expand too far');
    return chosen ?? written;
  });
}

function choose(value: string | undefined, operator: string, alternative: string): string {
  const isSet = value !== undefined && (value !== '' || !operator.startsWith(':'));
  if (operator.endsWith('+')) return isSet ? alternative : '';
  return isSet ? value : alternative;
}
