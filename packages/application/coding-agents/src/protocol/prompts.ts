/* Judgments. The ranking finds files for any text, even for "thanks, that looks good". */
const MIN_WORDS = { first: 3, later: 15 };
const NAMES_CODE = /[a-z][A-Z]|\w[_./]\w\w|`/;
const SLASH_COMMAND = /^\/[\w:-]+(?:\s|$)/;

/** A later prompt is mostly a reply, so it must be long, or name some code. */
export function startsTask(prompt: string, isFirst: boolean): boolean {
  if (SLASH_COMMAND.test(prompt)) return false;
  const words = prompt.match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [];
  return words.length >= MIN_WORDS[isFirst ? 'first' : 'later'] || NAMES_CODE.test(prompt);
}
