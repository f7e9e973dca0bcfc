import type { CurrentGraph } from '@codegenie/indexer';
import { NOTHING_GIVEN } from '../goal/given.ts';
import { readGoal } from '../goal/goal.ts';
import type { RetrievalPorts } from '../ports.ts';
import { withSources } from '../sources.ts';
import { rankedFiles } from './files.ts';
import { evidenceFor } from './signals.ts';
import { symbolRanker } from './symbols.ts';

/** Judgments: what has worse odds beside the best is no more than a guess. */
const MIN_FILE_SCORE = 0.2;
const MIN_SYMBOL_SCORE = 0.6;
const MAX_FILES = 5;
const MAX_SYMBOLS = 3;

/** The ids of the few symbols that a task most likely changes, or of their files where none stands out. */
export function likelyTargets(
  text: string,
  current: CurrentGraph,
  ports: RetrievalPorts,
  signal: AbortSignal,
): Promise<string[]> {
  return withSources(current, ports, signal, async (sources) => {
    const goal = readGoal(text);
    const evidence = await evidenceFor(goal, NOTHING_GIVEN, sources);
    const symbolsOf = symbolRanker(evidence, sources.index);
    return rankedFiles(goal, evidence, sources.index)
      .filter(({ score }) => score >= MIN_FILE_SCORE)
      .slice(0, MAX_FILES)
      .flatMap(({ entry, path }) => {
        const best = symbolsOf(entry).filter(
          ({ node, score }) => node.line && score >= MIN_SYMBOL_SCORE,
        );
        return best.length > 0 ? best.slice(0, MAX_SYMBOLS).map(({ node }) => node.id) : path;
      });
  });
}
