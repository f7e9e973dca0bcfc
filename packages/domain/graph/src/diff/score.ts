import { unique } from '@codegenie/contracts';
import type { ApiChanges } from './api.ts';
import type { NewCycle } from './cycles.ts';
import type { Dangling } from './dangling.ts';
import type { UnresolvedImport } from './imports.ts';

export const VERDICTS = ['clean', 'concerning', 'regression'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Findings {
  readonly dangling: readonly Dangling[];
  readonly unresolvedImports: readonly UnresolvedImport[];
  readonly cycles: readonly NewCycle[];
  readonly api: ApiChanges;
}

/* Judgments. What is surely broken is a regression by itself, and no amount of anything else is. */
const CONCERNING = 1;
const REGRESSION = 5;
const MAX_DOUBTFUL = 4;
const MAX_SCORE = 10;
const SLIGHT = 0.25;

export function scoreOf({ dangling, unresolvedImports, cycles, api }: Findings): {
  score: number;
  verdict: Verdict;
} {
  const namesOf = (all: readonly { readonly name: string }[]): number =>
    unique(all.map(({ name }) => name)).length;
  const broken = namesOf([
    ...dangling.filter(({ possible }) => !possible),
    ...unresolvedImports.filter(({ wasResolved }) => wasResolved),
  ]);
  const suspect = namesOf([
    ...dangling.filter(({ possible }) => possible),
    ...unresolvedImports.filter(({ wasResolved }) => !wasResolved),
  ]);
  const grown = cycles.filter(({ formerSize }) => formerSize > 0).length;
  const doubtful =
    CONCERNING * (suspect + cycles.length - grown + api.removed.length) +
    SLIGHT * (grown + api.changed.length);
  const score = Math.min(MAX_SCORE, REGRESSION * broken + Math.min(MAX_DOUBTFUL, doubtful));
  if (score >= REGRESSION) return { score, verdict: 'regression' };
  return { score, verdict: score >= CONCERNING ? 'concerning' : 'clean' };
}
