import { groupBy } from '@codegenie/contracts';
import type { PlaceOnClassPath } from './dependencies.ts';
import { maySee, precedenceOf } from './source-sets.ts';
import type { Importer, Package, Part } from './tree.ts';

/** A package as one source set sees it. */
export interface View {
  /** Nearest first. Nothing tells which of the parts in one tier is meant. */
  readonly tiers: readonly (readonly Part[])[];
  /** Nearest first, without those that would make the first class of a name a guess. */
  readonly folders: readonly string[];
}

/** Greater than any precedence among source sets. */
const MODULE_STEP = 10;

/** Greater than the rank of any declared dependency. */
const UNDECLARED = 1e9;

export function viewOf(
  { name, parts, duplicates }: Package,
  importer: Importer,
  placeOnClassPath: PlaceOnClassPath,
): View {
  const ranks = new Map<Part, number>();
  for (const part of parts) {
    const rank = rankOf(part, importer, placeOnClassPath);
    // Unrelated programs share the default package.
    if (rank !== undefined && (name !== '' || rank < UNDECLARED)) ranks.set(part, rank);
  }
  const rank = (part: Part): number => ranks.get(part) as number;
  const doubtful = new Set(
    duplicates().flatMap((copies) =>
      doubtfulAmong(
        copies.filter((part) => ranks.has(part)),
        rank,
      ),
    ),
  );
  const visible = [...ranks.keys()].sort((a, b) => rank(a) - rank(b));
  return {
    tiers: [...groupBy(visible, rank).values()],
    folders: visible.filter((part) => !doubtful.has(part)).map(({ folder }) => folder),
  };
}

/** Scripts can compute dependencies, so a module that is not known to be one still counts, last. */
function rankOf(
  { root, set }: Part,
  { roots, set: from }: Importer,
  placeOnClassPath: PlaceOnClassPath,
): number | undefined {
  if (roots.includes(root)) return 0;
  if (set.isTest && !from.isTest) return undefined;
  const isNear = set.module === from.module;
  const place = isNear ? -1 : placeOnClassPath(from, set.module);
  if (!maySee(from, set) && (isNear || place === undefined)) return undefined;
  if (place !== undefined) return (place + 1) * MODULE_STEP + precedenceOf(set);
  return UNDECLARED + set.remoteness * MODULE_STEP + Number(!set.isShared);
}

/** Of the parts with one class: those that tie for nearest, and other modules' copies of it. */
function doubtfulAmong(copies: readonly Part[], rank: (part: Part) => number): Part[] {
  const least = copies.reduce((min, part) => Math.min(min, rank(part)), Infinity);
  const nearest = copies.filter((part) => rank(part) === least);
  const unrelated = copies.filter((part) => rank(part) > least && rank(part) >= UNDECLARED);
  return nearest.length > 1 ? [...nearest, ...unrelated] : unrelated;
}
