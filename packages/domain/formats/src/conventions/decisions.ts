// https://adr.github.io/adr-templates/
import { ownFiles } from '../own-files.ts';
import type { Source } from '../source.ts';
import { at, text } from '../syntax/fields.ts';
import { parseYaml } from '../syntax/yaml.ts';
import { withoutEmpty } from '../without-empty.ts';
import { isNumbered, isRecord } from './decision-paths.ts';
import { PAGES } from './docs-folders.ts';
import { clipped, plainText } from './plain-text.ts';
import { type Block, parsePage } from './prose.ts';

/** A field such as `* Status: accepted`, `**Status:** accepted` or `| Status | accepted |`. */
const STATUS_FIELD = /^[-*_|: ]{0,6}status[*_ ]{0,3}[:|][*_ ]{0,4}([^|\n]+)/im;

export interface Decision {
  readonly title?: string | undefined;
  /** As written. */
  readonly status?: string | undefined;
  readonly source: string;
}

export const decisionFiles: readonly string[] = PAGES;

export function readDecisions(source: Source): Promise<Decision[]> {
  const paths = ownFiles(source, PAGES, (path) => !isRecord(path));
  return source.readAll(paths, parseDecision);
}

async function parseDecision(content: string, path: string): Promise<Decision | undefined> {
  const heading = await parseRecord(content);
  return heading.status || isNumbered(path) ? { ...heading, source: path } : undefined;
}

export async function parseRecord(content: string): Promise<Omit<Decision, 'source'>> {
  const { frontMatter, blocks } = parsePage(content);
  // Site generators accept front matter that is not quite YAML, and the page still has its heading.
  const header = frontMatter && (await parseYaml(frontMatter).catch(() => undefined));
  const title = text(at(header, 'title')) ?? blocks.find(({ level }) => level)?.markup;
  const status = text(at(header, 'status')) ?? statusIn(blocks);
  return withoutEmpty({
    title: title && clipped(plainText(title)),
    status: status && clipped(plainText(status)),
  });
}

/** Whether a status says that the decision does not hold, as "Accepted, superseded by 7" does. */
export function isVoid(status: string): boolean {
  return /(?<!(?:partially|partly) )\b(?:rejected|deprecated|super[sc]eded|withdrawn|obsolete)\b/i.test(
    status,
  );
}

/** From a field, as in MADR, or from the first line of a section, as in Nygard's style. */
function statusIn(blocks: readonly Block[]): string | undefined {
  for (const [index, { level, markup }] of blocks.entries()) {
    const next = blocks[index + 1];
    if (level && /^status:?$/i.test(plainText(markup))) {
      return next && !next.level ? /^(?:[-*] )?(.*)/.exec(next.markup)?.[1] : undefined;
    }
    const field = STATUS_FIELD.exec(markup)?.[1];
    if (field) return field;
  }
  return undefined;
}
