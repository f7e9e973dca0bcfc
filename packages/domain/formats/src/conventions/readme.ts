import type { Source } from '../source.ts';
import { withoutEmpty } from '../without-empty.ts';
import { clipped, firstSentence, plainText } from './plain-text.ts';
import { type Block, parsePage } from './prose.ts';

export interface Readme {
  readonly source: string;
  readonly title?: string | undefined;
  readonly summary?: string | undefined;
}

/** In GitHub's order, except that a repository's root speaks for it best. */
const FOLDERS = ['', '.github/', 'docs/'];
const NAME = /^readme(?:\.(?:md|markdown|mdx|rst|adoc|asciidoc|txt))?$/i;

/** Lists, tables, directives, attributes, link definitions and notices. */
const NOT_PROSE =
  /^\s*(?:[-*+] |\d+\. |\||\.\. |:[\w-]+:(?!.*\w \w)|\[[^\]]+\]:|<li)|^[^\p{L}]*(?:note|warning|important|caution|tip)\b[*_]*[\]:\n]/iu;
const INTRODUCTION = /^[^\p{L}]*(?:about|overview|introduction|description|summary|what)\b/iu;
const LATER_SECTION =
  /^[^\p{L}]*(?:install|usage|getting started|quick ?start|(?:table of )?contents|features|documentation|requirements|licen[cs]e|sponsors)/iu;

export const readmeFiles: readonly string[] = ['{,.github/,docs/}{README,Readme,readme,ReadMe}*'];

export async function readReadme(source: Source): Promise<Readme | undefined> {
  const paths = source.matching(readmeFiles);
  const [path] = FOLDERS.flatMap((folder) =>
    paths.filter((one) => one.startsWith(folder) && NAME.test(one.slice(folder.length))),
  );
  if (!path) return undefined;
  const blocks = (await source.read(path, parsePage))?.blocks ?? [];
  const title = titleOf(blocks);
  const opening = openingOf(blocks, title);
  return withoutEmpty({
    source: path,
    title: title && (clipped(plainText(title.markup)) || undefined),
    summary: opening && firstSentence(plainText(opening.markup)),
  });
}

/** Many pages have only a logo for a title, and then the first heading is a section's. */
function titleOf(blocks: readonly Block[]): Block | undefined {
  const major = blocks.find(({ level }) => level === 1 || level === 2);
  const first =
    major?.level === 1
      ? major
      : blocks.find((one) => one === major || (one.level && plainText(one.markup)));
  if (!first) return undefined;
  const name = plainText(first.markup);
  const isSection = INTRODUCTION.test(name) || LATER_SECTION.test(name);
  const followsProse = blocks.slice(0, blocks.indexOf(first)).some(isProse);
  return isSection || (first.level !== 1 && followsProse) ? undefined : first;
}

/**
 * The first prose under the title or an introduction, since other sections tell of other things.
 */
function openingOf(blocks: readonly Block[], title: Block | undefined): Block | undefined {
  const candidates: Block[] = [];
  let introduces = true;
  for (const block of blocks) {
    if (block.level) {
      introduces = block === title || INTRODUCTION.test(plainText(block.markup));
    } else if (introduces && isProse(block)) candidates.push(block);
  }
  const afterTitle = new Set(blocks.slice(title ? blocks.indexOf(title) : 0));
  return candidates.find((block) => afterTitle.has(block)) ?? candidates[0];
}

/** Whether it has words outside its links, as a row of badges or of languages has not. */
function isProse({ level, markup }: Block): boolean {
  if (level || NOT_PROSE.test(markup)) return false;
  const words = plainText(markup, '').match(/\p{sc=Han}{2}|\p{L}[\p{L}\d.:/'-]*/gu);
  return (words?.length ?? 0) >= 3;
}
