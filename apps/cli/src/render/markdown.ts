import type { Page } from './page.ts';

/** As it is, with no colour, so that it can be posted. */
export function renderMarkdown({ markdown }: { readonly markdown: string }, page: Page): string[] {
  return markdown
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t').map(page.plain).join('\t'));
}
