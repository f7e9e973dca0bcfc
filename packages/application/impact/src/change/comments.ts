import type { Languages, Stretch } from '@codegenie/graph';

/** Comments that tools obey. */
const DIRECTIVE =
  /^(?:\/\/go:|\/\/ ?\+build|#!|\/\/\/ *<|.{0,4}@(?:jsx|ts-nocheck|(?:vitest|jest)-environment))/;

const COMMENT_MARK = /\/[/*]|\*\/|#|<!--|-->/;

/** False if the lines between the first that differs and the last are surely code, which spares two parses. */
export function mayDifferInComments(old: string, now: string): boolean {
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (tail < shortest - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const start = old.slice(0, head);
  const isOpen = (open: string, close: string): boolean =>
    start.lastIndexOf(open) > start.lastIndexOf(close);
  if (isOpen('/*', '*/') || isOpen('<!--', '-->')) return true;
  return [old, now].some((text) => {
    const end = text.indexOf('\n', text.length - tail);
    return COMMENT_MARK.test(text.slice(start.lastIndexOf('\n') + 1, end === -1 ? undefined : end));
  });
}

export async function commentsIn(
  path: string,
  text: string,
  languages: Languages,
): Promise<Stretch[]> {
  const dialect = languages.dialectOf(path);
  return (dialect ? await languages.proseIn(text, dialect) : []).filter(
    ({ start, kind }) => kind === 'comment' && !DIRECTIVE.test(text.slice(start, start + 40)),
  );
}

/** Each line keeps its number. */
export function linesWithout(text: string, stretches: readonly Stretch[]): string[] {
  let [rest, from] = ['', 0];
  for (const { start, end } of stretches) {
    rest += text.slice(from, start) + text.slice(start, end).replace(/[^\r\n]+/g, '');
    from = end;
  }
  return (rest + text.slice(from)).split(/\r\n?|\n/);
}
