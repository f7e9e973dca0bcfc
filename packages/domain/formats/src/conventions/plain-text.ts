/** A judgment: two lines of a terminal. */
const MAX_LENGTH = 200;

const IMAGE = /!\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])?|image::?[^\s[]{1,500}\[[^[\]]*\]/g;
const LINKS = [
  /\[((?:[^[\]]|\[[^[\]]*\])*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])/g,
  /<a\b[^<>]*>(.*?)(?:<\/a>|$)/gs,
  /`([^`<]*)(?:<[^`<>]*>)?`__?/g,
  /https?:\/\/[^\s[]{1,500}\[([^[\]]*)\]/g,
];
const CODE_OR_TAG = /``?([^`]+)``?|<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>/gi;
/** Applied twice, since one kind may hold another. */
const EMPHASIS = /\*{1,3}([^*\s][^*]*)\*{1,3}|(?<!\w)_{1,2}([^_]+)_{1,2}(?!\w)|\[([^[\]]+)\]/g;
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", middot: '·', mdash: '—' }),
);

/** A stop that no lower-case word follows and that ends no initial or common abbreviation. */
const SENTENCE_END = /(?<!\b(?:[A-Z]|e\.g|i\.e|vs))[.!?](?= [^a-z]|$)|[。！？]/;

/** What a reader sees of inline markup, on one line. `linkText` is what to show for a link. */
export function plainText(markup: string, linkText = '$1'): string {
  return LINKS.reduce((rest, link) => rest.replace(link, linkText), markup.replace(IMAGE, ''))
    .replace(/<br\b[^<>]*>|^ *> ?/gim, ' ')
    .replace(CODE_OR_TAG, '$1')
    .replace(EMPHASIS, '$1$2$3')
    .replace(EMPHASIS, '$1$2$3')
    .replace(/&(#?\w{2,8});/g, (_, name: string) => characterOf(name))
    .replace(/\s+/g, ' ')
    .trim();
}

function characterOf(entity: string): string {
  const code = entity.startsWith('#') ? Number(`0${entity.slice(1)}`) : Number.NaN;
  if (code >= 32 && code <= 0x10ffff) return String.fromCodePoint(code);
  return ENTITIES.get(entity) ?? (entity.endsWith('sp') ? ' ' : `&${entity};`);
}

export function firstSentence(plain: string): string {
  const end = plain.search(SENTENCE_END);
  return clipped(end === -1 ? plain : plain.slice(0, end + 1));
}

export function clipped(plain: string): string {
  const characters = [...plain];
  return characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH).join('')}…` : plain;
}
