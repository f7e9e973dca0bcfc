import { isDefined } from '@codegenie/contracts';
import { identifiersIn } from '@codegenie/graph/words';
import type { Claims, Intent, Mention } from '../claims.ts';
import { nameIn } from '../names/spelling.ts';
import { type Block, type Outline, outlineOf } from './blocks.ts';
import { intentsIn, labelIn } from './intents.ts';
import { type Passage, sentencesOf } from './passage.ts';
import { exclusionsIn, exclusionsUnder, scopesIn } from './promises.ts';

/** What is done already, or will not be. */
const NOT_TO_DO = [
  /^(?:[\w-]+ )?\[?v?\d+\.\d+[\w.-]*\]?(?:$| [-–(].*\b\d{4}\b)(?<!^(?:task|step|phase|plan) .*)/i,
  /^\[?unreleased\]?$/i,
  /^\[x\] /i,
  /^(?:[\d.]+ )?(?:non-goals|out of scope|alternatives|rejected|future work)\b/i,
];

/** A judgment: more names than this around one tell nothing of it. */
const MAX_NEAR = 8;
/** A judgment: a text labels what is under it only near its ends. It is read again for each block there. */
const LABEL_REACH = 200;

/** What a plan in Markdown says of the code. */
export function claimsInPlan(markdown: string): Claims {
  const { blocks, listings } = outlineOf(markdown);
  const listed = firstLinesOf(listings);
  const current = blocks.filter(isToDo);
  const sentences = current.flatMap(sentencesOf);
  return {
    mentions: blocks.flatMap((block) => mentionsIn(block, listed)),
    scopes: sentences.flatMap(scopesIn),
    exclusions: [
      ...sentences.flatMap(exclusionsIn),
      ...current.flatMap((block) => exclusionsUnder(labelOf(block)[0] ?? '', block)),
    ],
  };
}

function isToDo(block: Block): boolean {
  return ![block, ...block.above].some(({ text }) =>
    NOT_TO_DO.some((pattern) => pattern.test(text.slice(0, LABEL_REACH))),
  );
}

/** The nearest few texts that an item goes on from. */
function labelOf({ isItem, above }: Block): string[] {
  return isItem ? above.slice(0, 2).map(({ text }) => endsOf(text).trim()) : [];
}

function endsOf(text: string): string {
  return text.length > 2 * LABEL_REACH
    ? `${text.slice(0, LABEL_REACH)} … ${text.slice(-LABEL_REACH)}`
    : text;
}

/** Where each word of the plan's own code first stands. */
function firstLinesOf(listings: Outline['listings']): Map<string, number> {
  const words = listings.flatMap(({ text, line }) =>
    identifiersIn(text).map((word) => [word, line] as const),
  );
  return new Map(words.reverse());
}

function mentionsIn(block: Block, listed: ReadonlyMap<string, number>): Mention[] {
  const label = labelOf(block).map(labelIn).find(isDefined);
  const isAside = !isToDo(block);
  return sentencesOf(block).flatMap((sentence, index) => {
    const intents = intentsIn(sentence.text, index === 0 ? label : undefined);
    const around = namesIn([sentence, ...block.above]);
    return sentence.names.flatMap(({ text, line, source }, at): Mention | [] => {
      const name = nameIn(text);
      if (name === undefined) return [];
      const said: Intent = isAside ? { isAside } : (intents[at] ?? {});
      // A later step may change what an earlier one has written.
      const limit = said.changeKind ? line : Infinity;
      const isOwn =
        !name.includes('/') &&
        identifiersIn(name).every((word) => (listed.get(word) ?? Infinity) < limit);
      const near = around.filter((other) => other !== name);
      return { name, line, source, near, ...said, ...(isOwn && { isAside: true }) };
    });
  });
}

function namesIn(passages: readonly Passage[]): string[] {
  return passages
    .flatMap(({ names }) => names.slice(0, MAX_NEAR))
    .flatMap(({ text }) => nameIn(text) ?? [])
    .slice(0, MAX_NEAR);
}
