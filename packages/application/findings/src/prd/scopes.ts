import { unique } from '@codegenie/contracts';
import { series } from '@codegenie/formats/markdown-text';
import { isInside } from '@codegenie/formats/paths';
import type { GraphNode } from '@codegenie/graph';
import { isPartOf } from '@codegenie/graph/algorithms';
import type { Membership } from '@codegenie/indexer/communities';
import type { Scope, Subject } from './claims.ts';
import type { Lookup } from './names/lookup.ts';
import type { Flag, Judged } from './report.ts';
import { keyOf, meaningOf } from './subjects.ts';
import { communitiesAround, type TouchedCommunity } from './surroundings.ts';

const JUST_ONE = /\b(?:one|single|same)[ _-](?:community|module|area|component|cluster)\b/i;
const MAX_NAMED = 3;

interface Bounds {
  has(node: GraphNode): boolean;
  readonly isGuess: boolean;
}

interface Work {
  readonly changed: readonly GraphNode[];
  /** The paths of the files that are new, or that get new symbols. */
  readonly created: readonly string[];
}

/** Holds "limited to X" against the product code that changes. */
export function judgeScope(
  { subjects, line }: Scope,
  { changed, created }: Work,
  membership: Membership,
  lookup: Lookup,
): Judged {
  const subject = series(subjects.map(({ text }) => text));
  const claim = { kind: 'community_scope', subject, line } as const;
  const all = subjects.map((each) => boundsOf(each, changed, membership, lookup));
  const known = all.flatMap((bounds) => bounds ?? []);
  // What is new has no community yet, so only folders can be said to hold it.
  const folders = subjects.map(({ text }) => foldersNamed(text, lookup));
  const placed = folders.every(({ length }) => length > 0) ? created : [];
  const outside = [
    ...changed.filter((node) => !known.some(({ has }) => has(node))).map(({ id }) => id),
    ...placed.filter((path) => !folders.flat().some((folder) => isInside(folder, path))),
  ];
  const hasWork = changed.length + placed.length > 0;
  if (hasWork && outside.length === 0) return { claim: { ...claim, verdict: 'holds' } };
  if (!hasWork || known.length < all.length) {
    const reason = hasWork
      ? 'it names no community, folder, file or symbol'
      : 'the plan changes no product code by name';
    const severity = subjects[0]?.source === 'claims' ? 'warning' : 'info';
    const message = `The scope "${subject}" is not checked: ${reason}.`;
    return {
      claim: { ...claim, verdict: 'unchecked' },
      flag: { axis: 'coverage', severity, line, message },
    };
  }
  const isSure = !known.some(({ isGuess }) => isGuess);
  const names = unique(outside);
  return {
    claim: { ...claim, verdict: isSure ? 'contradicted' : 'doubtful' },
    flag: {
      axis: 'community_consistency',
      severity: isSure ? 'critical' : 'warning',
      line,
      message: `The scope is said to be "${subject}", but the plan also changes ${series(names, MAX_NAMED)}.`,
    },
  };
}

/** A claims file that states no scope is taken to claim one community. Prose claims only what it says. */
export function spreadFlags(communities: readonly TouchedCommunity[], isClaimed: boolean): Flag[] {
  const count = communities.length;
  if (count < 2) return [];
  const names = series(
    communities.map(({ name }) => name),
    MAX_NAMED,
  );
  const message = `The changes lie in ${count} communities: ${names}.`;
  if (!isClaimed) return [{ axis: 'community_consistency', severity: 'info', message }];
  return [
    {
      axis: 'community_consistency',
      severity: count > 2 ? 'critical' : 'warning',
      message: `${message} If that is meant, name them in a community_scope claim.`,
    },
  ];
}

function foldersNamed(text: string, lookup: Lookup): string[] {
  return lookup.places(text).filter((place) => !lookup.files.includes(place));
}

function boundsOf(
  subject: Subject,
  changed: readonly GraphNode[],
  membership: Membership,
  lookup: Lookup,
): Bounds | undefined {
  const within = (ids: readonly (string | undefined)[], isGuess: boolean): Bounds => ({
    has: ({ path = '' }) => ids.includes(membership.of(path)?.id ?? path),
    isGuess,
  });
  if (JUST_ONE.test(subject.text)) {
    const [largest] = communitiesAround(changed, membership);
    return within([largest?.id ?? changed[0]?.path], false);
  }
  const { nodes, isGuess } = meaningOf(subject, lookup);
  // A community's id is the path of its central file, which is what a claims file means by it.
  const named = lookup.graph.paths
    .flatMap((path) => membership.of(path) ?? [])
    .find(({ id, name }) =>
      subject.source === 'claims'
        ? [id, name].includes(subject.text)
        : isGuess && keyOf(name) !== '' && keyOf(name) === keyOf(subject.text),
    );
  if (named) return within([named.id], subject.source !== 'claims');
  if (nodes.length === 0) return undefined;
  if (isGuess)
    return within(
      nodes.map(({ path = '' }) => membership.of(path)?.id ?? path),
      true,
    );
  const overlap = (a: string, b: string): boolean => a === b || isPartOf(a, b) || isPartOf(b, a);
  return { has: (node) => nodes.some(({ id }) => overlap(id, node.id)), isGuess };
}
