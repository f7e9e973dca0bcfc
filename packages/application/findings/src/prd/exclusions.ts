import { lazy } from '@codegenie/contracts';
import type { Graph } from '@codegenie/graph';
import { isPartOf } from '@codegenie/graph/algorithms';
import { callReachOf, type Reached } from '@codegenie/graph/reach';
import { type Change, seedsOf } from './changes.ts';
import type { Exclusion } from './claims.ts';
import { isAmbiguous, type Lookup } from './names/lookup.ts';
import { suggestionsFor } from './names/suggestions.ts';
import { withParts } from './parts.ts';
import type { CheckedClaim, Flag, Judged } from './report.ts';
import { meaningOf } from './subjects.ts';

type Finding = Pick<CheckedClaim, 'verdict'> & Omit<Flag, 'axis' | 'symbol' | 'line'>;

/** Holds each "does not affect X" against all that the changes reach. */
export function judgeExclusions(
  exclusions: readonly Exclusion[],
  changes: readonly Change[],
  lookup: Lookup,
): Judged[] {
  const reach = lazy(() => callReachOf(lookup.graph, seedsOf(changes, lookup.graph)));
  return exclusions.map((exclusion) => {
    const { subject, line, isOfEdits } = exclusion;
    const claim = { kind: 'process_exclusion', subject: subject.text, line, isOfEdits } as const;
    const finding = findingOf(exclusion, changes, reach, lookup);
    if (!finding) return { claim: { ...claim, verdict: 'holds' } };
    const { verdict, ...rest } = finding;
    const axis = verdict === 'unchecked' ? 'coverage' : 'process_impact';
    return { claim: { ...claim, verdict }, flag: { axis, symbol: subject.text, line, ...rest } };
  });
}

function findingOf(
  { subject, isOfEdits }: Exclusion,
  changes: readonly Change[],
  reach: () => readonly Reached[],
  lookup: Lookup,
): Finding | undefined {
  const { text, source } = subject;
  const { graph } = lookup;
  const { nodes, isGuess } = meaningOf(subject, lookup);
  const unchecked = (reason: string, isGrave: boolean): Finding => ({
    verdict: 'unchecked',
    severity: isGrave ? 'warning' : 'info',
    message: `The claim that "${text}" is ${isOfEdits ? 'unchanged' : 'unaffected'} is not checked: ${reason}.`,
  });
  if (nodes.length === 0) {
    const didYouMean = source === 'claims' ? suggestionsFor(text, lookup).ids : undefined;
    return { ...unchecked('no code goes by that name', source === 'claims'), didYouMean };
  }
  if (changes.length === 0)
    return unchecked('the plan names no code that it changes', !isOfEdits && !isGuess);
  const isVague = isGuess || isAmbiguous(nodes.filter(({ line }) => line));
  if (isOfEdits) {
    const edit = changes.find(
      ({ node, isPossible }) =>
        !isPossible && nodes.some(({ id }) => id === node.id || isPartOf(node.id, id)),
    );
    // "Its signature is unchanged" reads the same, and may be true.
    const message = `"${text}" is said not to change, but the plan changes ${edit?.node.id}.`;
    return edit && { verdict: 'doubtful', severity: 'warning', message };
  }
  const ids = new Set(nodes.flatMap((node) => withParts(graph, node)));
  const hit = reach().find(({ id }) => ids.has(id));
  if (hit) return reachedFinding(text, hit, isVague, graph);
  const isSeen = ({ path = '' }): boolean => graph.isCode(path);
  if (nodes.some(isSeen) && changes.some(({ node }) => isSeen(node))) return undefined;
  return unchecked('the graph has no calls for files of that kind', true);
}

function reachedFinding(text: string, hit: Reached, isVague: boolean, graph: Graph): Finding {
  const chain: NonNullable<Flag['chain']> = [];
  for (let step: Reached | undefined = hit; step; step = step.via) {
    const { id, how, path, line = graph.end(id).line } = step;
    chain.push({ id, how, path, line });
  }
  const isSure = !hit.isPossible && !isVague;
  const [sure, possible] = hit.via
    ? ['depends on a change', 'may depend on a change']
    : ['changes', 'may change'];
  const relation = hit.isPossible ? possible : sure;
  const meant = hit.id === text ? 'it' : hit.id;
  return {
    verdict: isSure ? 'contradicted' : 'doubtful',
    severity: isSure ? 'critical' : 'warning',
    message: `"${text}" is said to be unaffected, but ${isVague ? `it may mean ${hit.id}, which` : meant} ${relation}.`,
    chain,
  };
}
