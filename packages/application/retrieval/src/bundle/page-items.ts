import { uniqueBy } from '@codegenie/contracts';
import { code, codeBlock, prose } from '@codegenie/formats/markdown-text';
import type { Graph } from '@codegenie/graph';
import { redactSecrets } from '@codegenie/sanitizer';
import type { Sources } from '../sources.ts';
import { nameOf } from './code-forms.ts';
import type { Core, Focus } from './focus.ts';
import type { Item } from './item.ts';
import type { Page } from './schema.ts';

/* Judgments. */
const MAX_PAGES = 4;
const EXCERPT_LINES = 12;
const MIN_MATCH = 0.8;
const VALUES = { decisions: 0.7, docs: 0.35 } as const;

/** These name everything, and explain nothing. */
const RECORD_OF_CHANGES = /change|history|releases?\b|news|whats.?new|authors/i;

/** The docs and decisions that name the core, and then those whose text matches best. */
export function pageItems(
  core: readonly Core[],
  { files, ranked, query }: Focus,
  { current: { graph }, index, textOf }: Sources,
): Item[] {
  const isPage = (path: string): boolean => {
    const entry = index.entryOf(path);
    return (
      entry !== undefined &&
      index.noteOf(entry).role === 'docs' &&
      !RECORD_OF_CHANGES.test(path) &&
      !files.some((file) => file.path === path)
    );
  };
  const pages = ranked.filter(({ path }) => isPage(path));
  const placeOf = (path: string): number => pages.findIndex((page) => page.path === path) >>> 0;
  const naming = core.flatMap(({ node }) =>
    [node, graph.end(node.path ?? node.id)].flatMap((named) =>
      graph
        .pathsLinkingTo(named.id)
        .filter((path) => isPage(path) && graph.locate(path)?.view.usages().of(named.id).length)
        .map((path) => ({ path, reason: `it names ${nameOf(named)}` })),
    ),
  );
  const matching = pages
    .filter(({ signals: { titleText = 0, text = 0 } }) => Math.min(titleText, text) >= MIN_MATCH)
    .map(({ path }) => ({ path, reason: 'its text matches the goal' }));
  const all = uniqueBy(
    [...naming.sort((a, b) => placeOf(a.path) - placeOf(b.path)), ...matching],
    ({ path }) => path,
  );
  return (['decisions', 'docs'] as const).flatMap((section) =>
    all
      .filter(({ path }) => (graph.kindOf(path) === 'decision') === (section === 'decisions'))
      .slice(0, MAX_PAGES)
      .map(({ path, reason }, at): Item => {
        const page = pageOf(path, reason, graph);
        return {
          id: path,
          section,
          order: [at, 0],
          value: VALUES[section] * 0.7 ** at,
          page,
          async forms() {
            const listed = { text: listedPage(page) };
            if (at > 0) return [listed];
            const text = await textOf(path);
            const span = text.bestWindow(
              { line: 1, endLine: text.lines.length },
              EXCERPT_LINES,
              query,
            );
            return [
              {
                text: `${labelOf(page)}, lines ${span.line}–${span.endLine}: ${prose(reason)}.\n\n${codeBlock('text', text.shown(span))}`,
              },
              listed,
            ];
          },
        };
      }),
  );
}

export function pageOf(path: string, reason: string, graph: Graph): Page {
  const { doc } = graph.end(path);
  return { path, title: doc && redactSecrets(doc), reason };
}

export function listedPage(page: Page): string {
  return `- ${labelOf(page)}: ${prose(page.reason)}.`;
}

function labelOf({ path, title }: Page): string {
  return `${code(path)}${title ? ` (${prose(title)})` : ''}`;
}
