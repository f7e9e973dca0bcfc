import { closestTo, unique } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';
import { isTestCode } from '@codegenie/formats/test-names';
import type { GraphNode } from '@codegenie/graph';
import { isPartOf, productFirst } from '@codegenie/graph/algorithms';
import { wordsOf } from '@codegenie/graph/words';
import { idsOf, isNameable, type Lookup } from './lookup.ts';
import { ownerAndLeafOf } from './spelling.ts';

/* Judgments: what fits on a line, and the letters for each slip of the hand. */
const MAX_SUGGESTIONS = 3;
const LETTERS_PER_SLIP = 5;
const MAX_SLIPS = 2;
/* Judgments: the share of words that two names must have in common. */
const SHARE_IN_OWNER = 0.4;
const SHARE_ANYWHERE = 0.5;

const CAPITAL = /^\p{Lu}/u;
const EMPTY_WORD = /^(?:.|get|set|new|not|is|has|to|of|on|in|by|for|and|with|from)$/;

export interface Suggestions {
  readonly ids: string[];
  /** Whether the name is all but the same, so that a mistake is likelier than something new. */
  readonly isSlip: boolean;
}

/** From the file or type that the name says it is in, and failing that from anywhere. */
export function suggestionsFor(name: string, lookup: Lookup): Suggestions {
  if (lookup.isLikeFile(name)) return filesLike(name, lookup.files);
  const { graph } = lookup;
  const { owner, leaf } = ownerAndLeafOf(name);
  const members = lookup
    .ownersOf(name)
    .flatMap(({ id, path = '' }) => graph.symbolsIn(path).filter((node) => isPartOf(node.id, id)));
  const [own, all] = [members.filter(isNameable), lookup.symbols()];
  // Tests have helpers of every name, so only a slip leads to one. Nor is a type like a field.
  const product = all.filter(
    (node) => !isTestCode(node.path ?? '') && CAPITAL.test(node.name) === CAPITAL.test(leaf),
  );
  const guesses: [Choice, readonly GraphNode[]][] = [
    [closestTo, own],
    [byWords(SHARE_IN_OWNER), own],
    [closestTo, product],
    [byWords(SHARE_ANYWHERE), product],
  ];
  const isOfUnknown = owner !== undefined && members.length === 0;
  const tries: typeof guesses = [[bySlip, own], [bySlip, all], ...(isOfUnknown ? [] : guesses)];
  for (const [pick, nodes] of tries) {
    const best = pick(leaf, unique(nodes.map((node) => node.name)));
    const ids = idsOf(productFirst(nodes.filter((node) => node.name === best)));
    if (ids.length > 0)
      return { ids: ids.slice(0, MAX_SUGGESTIONS), isSlip: pick === bySlip && !isOfUnknown };
  }
  return { ids: [], isSlip: false };
}

/** The one whose whole path is nearly the same, or else the few that are nearly so named. */
function filesLike(path: string, files: readonly string[]): Suggestions {
  const name = nameOf(path);
  const mistyped = closestTo(path, files, slipsIn(name));
  if (mistyped !== undefined) return { ids: [mistyped], isSlip: true };
  const best = bySlip(name, files.map(nameOf));
  const ids = files.filter((each) => nameOf(each) === best);
  // Of many an `index.ts`, the name tells nothing.
  if (ids.length > MAX_SUGGESTIONS)
    return { ids: [closestTo(path, ids) ?? []].flat(), isSlip: false };
  return { ids, isSlip: best === name && ids.length === 1 };
}

type Choice = (typed: string, candidates: readonly string[]) => string | undefined;

function slipsIn(name: string): number {
  return Math.min(MAX_SLIPS, Math.floor(name.length / LETTERS_PER_SLIP));
}

function bySlip(typed: string, candidates: readonly string[]): string | undefined {
  return candidates.includes(typed) ? typed : closestTo(typed, candidates, slipsIn(typed));
}

/** An invented name often has the right words, as `computeTax` has for `taxOf`. */
function byWords(moreThan: number): Choice {
  const tellingIn = (name: string): string[] =>
    unique(wordsOf(name)).filter((word) => !EMPTY_WORD.test(word));
  return (typed, candidates) => {
    const wanted = new Set(tellingIn(typed));
    let best: { name?: string; share: number } = { share: moreThan };
    for (const name of candidates) {
      const words = tellingIn(name);
      const share =
        (2 * words.filter((word) => wanted.has(word)).length) / (words.length + wanted.size);
      if (share > best.share) best = { name, share };
    }
    return best.name;
  };
}
