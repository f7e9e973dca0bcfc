import { clipped, plainText } from './plain-text.ts';
import { FRONT_MATTER, parsePage } from './prose.ts';

/** Read without a YAML parser, which takes longer to load than a site takes to scan. */
const TITLE_FIELD = /^title: +(?:"(.*)"|'(.*)'|([^\s|>].*))/m;

/** The usual start of a page, which spares parsing the rest. */
const OPENING_TITLE = /^\n*# +(\S.*)/;

/** A judgment: most other titles lie within this many characters, which are tried first. */
const USUAL_REACH = 200;

/** What a reader does not see: a directive or a label, or an import in MDX. */
const UNSEEN = /^(?:\.\. |:\w+:|import |\(\S+\)=| )/;

/** From its front matter, or the heading that opens it, or else its first top-level heading. */
export function pageTitle(content: string): string | undefined {
  const [header = '', frontMatter = ''] = FRONT_MATTER.exec(content) ?? [];
  const [, double, single, bare] = TITLE_FIELD.exec(frontMatter) ?? [];
  const markup =
    double?.replaceAll('\\"', '"') ??
    single?.replaceAll("''", "'") ??
    bare ??
    headingOf(content.slice(header.length));
  return markup && clipped(plainText(markup.replace(/ (?:#+|\{ ?#[^{}]*\})$/, '')));
}

function headingOf(body: string): string | undefined {
  const end = body.indexOf('\n\n', USUAL_REACH);
  const early =
    OPENING_TITLE.exec(body)?.[1] ?? (end > 0 ? titleIn(body.slice(0, end)) : undefined);
  return early ?? titleIn(body);
}

function titleIn(body: string): string | undefined {
  const { blocks } = parsePage(body);
  const first = blocks.find(({ level, markup }) => level || !UNSEEN.test(markup));
  return (first?.level ? first : blocks.find(({ level }) => level === 1))?.markup;
}
