// https://adr.github.io/adr-templates/
import { ownFiles } from '../own-files.ts';
import { nameOf } from '../paths.ts';
import { isForeign } from '../place.ts';
import type { Source } from '../source.ts';
import { at, text } from '../syntax/fields.ts';
import { parseYaml } from '../syntax/yaml.ts';
import { withoutEmpty } from '../without-empty.ts';
import { PAGES } from './docs-folders.ts';
import { clipped, plainText } from './plain-text.ts';
import { type Block, parsePage } from './prose.ts';

const FOLDER =
  /(?:^|\/)\.?(?:adrs?|(?:architectur(?:e|al)[-_])?decision(?:s|[-_](?:records|log)))\//i;
const NOT_A_RECORD = /^_?(?:readme|index|toc|agents|claude)\.|^(?:adr|[\dx_-])*template\b/i;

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

function isRecord(path: string): boolean {
  return FOLDER.test(path) && !NOT_A_RECORD.test(nameOf(path)) && !isForeign(path);
}

async function parseDecision(content: string, path: string): Promise<Decision | undefined> {
  const { frontMatter, blocks } = parsePage(content);
  // Site generators accept front matter that is not quite YAML, and the page still has its heading.
  const header = frontMatter && (await parseYaml(frontMatter).catch(() => undefined));
  const title = text(at(header, 'title')) ?? blocks.find(({ level }) => level)?.markup;
  const status = text(at(header, 'status')) ?? statusIn(blocks);
  // Such folders also hold other pages. A record has a number or a status.
  if (!status && !/\d/.test(nameOf(path))) return undefined;
  return withoutEmpty({
    title: title && clipped(plainText(title)),
    status: status && clipped(plainText(status)),
    source: path,
  });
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
