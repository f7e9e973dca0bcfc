import { counted, groupBy } from '@codegenie/contracts';
import { code, series } from '@codegenie/formats/markdown-text';
import { type Form, type Item, type Packed, SECTIONS, type Section } from './item.ts';
import type { Bundle } from './schema.ts';
import { tokensIn } from './tokens.ts';

/** A judgment: at first no item takes more of the budget, so that a long function leaves room for the rest. */
const MAX_SHARE = 0.3;
const MAX_SPARE = 0.1;
const NAMED_OMISSIONS = 4;
/** Enough to count the omissions. They are named only if there is room. */
const RESERVE = 60;

export interface Packing {
  readonly markdown: string;
  /** In the order of the Markdown. */
  readonly packed: readonly Packed[];
  readonly omitted: Bundle['omitted'];
}

/** If something was cut short and room is left, the best items get that room in a second try. */
export async function pack(
  title: string,
  items: readonly Item[],
  budget: number,
): Promise<Packing> {
  const first = await packWithin(budget * MAX_SHARE, title, items, budget);
  const spare = budget - tokensIn(first.markdown);
  return first.omitted.length > 0 && spare > budget * MAX_SPARE
    ? packWithin(budget * MAX_SHARE + spare, title, items, budget)
    : first;
}

/** Takes the items in the order of their worth, each in the fullest form that fits. None takes over `most` tokens. */
async function packWithin(
  most: number,
  title: string,
  items: readonly Item[],
  budget: number,
): Promise<Packing> {
  const taken = new Map<Item, Form>();
  const opened = new Set<Section>();
  const omitted: Bundle['omitted'] = [];
  let left = budget - RESERVE - costOf(title);
  for (const item of items.toSorted((a, b) => b.value - a.value)) {
    const { id, section, parent, value } = item;
    if (parent && !taken.has(parent)) continue;
    const heading = opened.has(section) ? 0 : costOf(headingOf(section));
    // What is worth little gets little room, even if there is more.
    const room = Math.min(left - heading, Math.max(RESERVE * 2, most * Math.min(1, value)));
    const forms = (await item.forms(room)).filter(
      (form) => ![...taken.values()].some((other) => repeats(form, other)),
    );
    const form = item.isOneTooMany ? undefined : forms.find(({ text }) => costOf(text) <= room);
    if (forms[0] && form !== forms[0]) omitted.push({ id, section, tokens: costOf(forms[0].text) });
    if (!form) continue;
    left += dropRepeated(taken, form);
    taken.set(item, form);
    opened.add(section);
    left -= heading + costOf(form.text);
  }
  const packed = inOrder(taken);
  const body = [...groupBy(packed, ({ item }) => item.section)].flatMap(([section, own]) => [
    headingOf(section),
    ...own.map(({ form }) => form.text),
  ]);
  const note = notesOn(omitted).find((text) => costOf(text) <= left + RESERVE);
  return { markdown: joined([title, ...body, ...(note ? [note] : [])]), packed, omitted };
}

function costOf(block: string): number {
  return tokensIn(`${block}\n\n`);
}

function headingOf(section: Section): string {
  return `## ${SECTIONS[section]}`;
}

/** Whether the other already shows some of its lines. A body takes the place of a signature. */
function repeats({ symbol: one }: Form, { symbol: other }: Form): boolean {
  if (!one || one.path !== other?.path) return false;
  const isAsFull = other.shown === 'body' || other.shown === 'part' || other.shown === one.shown;
  return isAsFull && other.line <= one.endLine && one.line <= other.endLine;
}

/** Gives the tokens that are freed. */
function dropRepeated(taken: Map<Item, Form>, fuller: Form): number {
  const repeated = [...taken].filter(([, form]) => repeats(form, fuller));
  for (const [item] of repeated) taken.delete(item);
  return repeated.reduce((sum, [, { text }]) => sum + costOf(text), 0);
}

function inOrder(taken: ReadonlyMap<Item, Form>): Packed[] {
  const sections = Object.keys(SECTIONS);
  return Array.from(taken, ([item, form]) => ({ item, form })).sort(
    ({ item: a }, { item: b }) =>
      sections.indexOf(a.section) - sections.indexOf(b.section) ||
      a.order[0] - b.order[0] ||
      a.order[1] - b.order[1],
  );
}

/** The fuller first. */
function notesOn(omitted: Bundle['omitted']): string[] {
  if (omitted.length === 0) return [];
  const tokens = omitted.reduce((sum, each) => sum + each.tokens, 0);
  const lead = `## Left out\n\nTo fit the budget, ${counted(omitted.length, 'item is', 'items are')} cut short or missing, of about ${counted(tokens, 'token')}`;
  const named = (count: number): string =>
    `${lead}: ${series(
      omitted.map(({ id }) => code(id)),
      count,
    )}.`;
  return [named(NAMED_OMISSIONS), named(1), `${lead}.`];
}

/** The items of a list have no empty line between them. */
function joined(blocks: readonly string[]): string {
  const isItem = (block = ''): boolean => block.startsWith('- ');
  return blocks
    .map(
      (block, at) =>
        `${block}\n${at === blocks.length - 1 || (isItem(block) && isItem(blocks[at + 1])) ? '' : '\n'}`,
    )
    .join('');
}
