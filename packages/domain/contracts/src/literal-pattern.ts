/** `RegExp.escape`, which Node 20 lacks. It also suits Go's regular expressions. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
