import type { ResultOf } from '@codegenie/sdk';
import { counted } from '@codegenie/sdk/text';
import { clip, type Page } from './page.ts';

export function renderSearch({ results, total }: ResultOf<'search'>, page: Page): string[] {
  if (results.length === 0) return ['Nothing matches.'];
  const lines = results.flatMap(({ path, line, kindName, qualifiedName, snippet, snippetLine }) => {
    const what = line ? `  ${page.bold(clip(qualifiedName, page.width / 2))}` : '';
    const number = line && snippetLine !== line ? `${snippetLine}: ` : '';
    return [
      `${page.plain(`${path}:${line ?? snippetLine}`)}${what}  ${page.dim(kindName)}`,
      ...(snippet
        ? [`  ${page.dim(page.isLong ? number + snippet : clip(number + snippet, page.width - 2))}`]
        : []),
    ];
  });
  const rest = total - results.length;
  return rest > 0
    ? [
        ...lines,
        '',
        page.dim(
          `${counted(rest, 'more has', 'more have')} some of the words. --limit lists more.`,
        ),
      ]
    : lines;
}
