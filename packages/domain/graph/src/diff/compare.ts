import { apiChanges } from './api.ts';
import { newCycles } from './cycles.ts';
import { danglingOf } from './dangling.ts';
import { type ChangedEdges, changedEdges } from './edges.ts';
import { newlyUnresolved } from './imports.ts';
import { type Matching, matchingOf } from './matching.ts';
import { type Findings, scoreOf, type Verdict } from './score.ts';
import type { Sides } from './sides.ts';

export interface Comparison extends Findings {
  readonly nodes: Matching;
  readonly edges: ChangedEdges;
  readonly score: number;
  readonly verdict: Verdict;
}

export function compareGraphs(given: Sides): Comparison {
  const sides = { ...given, matching: matchingOf(given) };
  const edges = changedEdges(sides);
  const findings = {
    dangling: danglingOf(sides, edges),
    unresolvedImports: newlyUnresolved(sides),
    cycles: newCycles(sides),
    api: apiChanges(sides, edges),
  };
  return { nodes: sides.matching, edges, ...findings, ...scoreOf(findings) };
}
