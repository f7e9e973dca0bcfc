/* Lengths are in code units, and no cut leaves half of a character. */

/** A longer text is cut there, and gets the mark after it. */
export function cutTo(text: string, length: number, mark = '…'): string {
  return text.length > length ? startOf(text, length) + mark : text;
}

/** Keeps both ends of a longer text, with the note on a line between them. */
export function withoutMiddle(text: string, length: number, note = '[…]'): string {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2);
  const end = text.slice(text.length - half).replace(/^\p{Cs}/u, '');
  return `${startOf(text, half)}\n${note}\n${end}`;
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}$/u, '');
}
