import type { ToolOutcome } from '@codegenie/agent-model';
import type { Entry } from './history.ts';
import { FINISH } from './job.ts';

/* Judgments. */
const SAME_FAILURES = 4;
const FAILED_TURNS = 8;
const IDLE_TURNS = 3;

/** Why an agent with these replies behind it should not be asked again, if it should not. */
export function whyStuck(turns: readonly Entry[], maxTurns: number): string | undefined {
  const endsWith = (count: number, test: (turn: Entry) => boolean): boolean =>
    turns.length >= count && turns.slice(-count).every(test);
  if (endsWith(IDLE_TURNS, ({ calls }) => calls.length === 0)) {
    return `The model gave no result, though it was asked ${IDLE_TURNS} times.`;
  }
  const repeated = repeatedFailure(turns);
  if (repeated) return repeated;
  if (
    endsWith(FAILED_TURNS, ({ outcomes }) => [...outcomes.values()].every((one) => one.isError))
  ) {
    return `No call has succeeded in the last ${FAILED_TURNS} turns.`;
  }
  return turns.length >= maxTurns ? `The work was not done after ${maxTurns} turns.` : undefined;
}

/** A test that fails again after an edit is not a repetition. */
function repeatedFailure(turns: readonly Entry[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { calls, outcomes } of turns.toReversed()) {
    if ([...outcomes.values()].some(isProgress)) break;
    for (const { id, name, input } of calls) {
      const outcome = outcomes.get(id);
      if (!outcome?.isError) continue;
      const key = JSON.stringify([name, input]);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      if (counts.get(key) !== SAME_FAILURES) continue;
      const [first, ...rest] = outcome.content.slice(0, 200).split('\n');
      // What is wrong with a result follows a line that is always the same.
      const why = (name === FINISH && rest.map((line) => line.trim()).join(' ')) || first;
      return `The same call of ${name} failed ${SAME_FAILURES} times: ${why}`;
    }
  }
  return undefined;
}

function isProgress({ isError, changedFiles, command }: ToolOutcome): boolean {
  return !isError && Boolean(changedFiles?.length || command);
}
