import { groupBy } from '@codegenie/contracts';
import { identifiersIn } from '@codegenie/graph/words';
import type { ChangedSymbol } from './model.ts';
import type { OwnTexts } from './own-text.ts';

export interface CodeChange {
  readonly symbols: ChangedSymbol[];
  readonly changesTopLevel: boolean;
  readonly changesImports: boolean;
}

export const NO_CODE: OwnTexts = { symbols: [], imports: [], topLevel: [] };

const KEYWORDS = new Set(
  'import from export type as use pub const let var require default crate self super static'.split(
    ' ',
  ),
);

/** Compares each symbol with itself on the other side, so that moving code about changes nothing. */
export function compareCode(before: OwnTexts, after: OwnTexts): CodeChange {
  const [removed, added] = [
    onlyIn(before.imports, after.imports),
    onlyIn(after.imports, before.imports),
  ];
  const lines = [...removed, ...added];
  const rebound = reboundBy(removed, added);
  const symbols = compareSymbols(before, after, rebound);
  const topLevel = after.topLevel.join('\n');
  const changesTopLevel =
    before.topLevel.join('\n') !== topLevel ||
    rebound?.test(topLevel) === true ||
    lines.some((line) => FOR_EFFECT.test(line));
  return { symbols, changesTopLevel, changesImports: lines.length > 0 };
}

type Owned = OwnTexts['symbols'][number];

function compareSymbols(
  before: OwnTexts,
  after: OwnTexts,
  rebound: RegExp | undefined,
): ChangedSymbol[] {
  const left = new Set(before.symbols);
  const pairs = new Map<Owned, Owned>();
  // From the surest likeness to the least: namesakes are told apart by their text, and then by their order.
  const likenesses: ((symbol: Owned) => string)[] = [
    ({ name, text }) => `${name}\0${text}`,
    ({ name, node }) => `${name}\0${node.signature}`,
    ({ name }) => name,
    ({ node, text }) => `${node.kind}\0${text.replaceAll(node.name, '')}`,
  ];
  for (const keyOf of likenesses) {
    const waiting = groupBy(left, keyOf);
    for (const symbol of after.symbols.filter((each) => !pairs.has(each))) {
      const old = waiting.get(keyOf(symbol))?.shift();
      if (old && left.delete(old)) pairs.set(symbol, old);
    }
  }
  const present = after.symbols.flatMap((symbol): ChangedSymbol | [] => {
    const { node, name, text } = symbol;
    const old = pairs.get(symbol);
    if (!old) return { node, status: 'added' };
    if (old.name !== name) return { node, status: 'renamed', was: old.node };
    return old.text !== text || rebound?.test(text)
      ? { node, status: 'modified', was: old.node }
      : [];
  });
  return [
    ...present,
    ...Array.from(left, ({ node }): ChangedSymbol => ({ node, status: 'deleted' })),
  ];
}

/** An import that binds no name. */
const FOR_EFFECT = /^\s*(?:import\s*["']|require\(|(?:import\s+)?_\s+"|from\s+__future__)/;

/** The lines of one text that the other has fewer of. */
export function onlyIn(ours: readonly string[], theirs: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of theirs) counts.set(line, (counts.get(line) ?? 0) + 1);
  return ours.filter((line) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count <= 0;
  });
}

/**
 * Finds the names that may now be imported from elsewhere, or not at all. Where a line has only gained
 * names, its others mean what they did.
 */
function reboundBy(removed: readonly string[], added: readonly string[]): RegExp | undefined {
  const gained = added.map(identifiersIn);
  const lost = removed
    .map(identifiersIn)
    .filter((words) => !gained.some((others) => words.every((word) => others.includes(word))));
  const names = lost.flat().filter((word) => !KEYWORDS.has(word));
  if (names.length === 0) return undefined;
  return new RegExp(
    `(?<![\\p{ID_Continue}$.])(?:${names.join('|').replaceAll('$', '\\$')})(?![\\p{ID_Continue}$])`,
    'u',
  );
}
