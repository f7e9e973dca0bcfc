import { unique } from '@codegenie/contracts';
import type { Given } from '../goal/given.ts';
import type { Goal } from '../goal/goal.ts';
import type { Scores } from '../postings/scores.ts';
import type { Sources } from '../sources.ts';
import { centralityOf } from './centrality.ts';
import { sourcesOfMessages } from './messages.ts';
import { definitionsOf } from './names.ts';
import { nearGiven } from './near-given.ts';
import { exercisedBy, testedBy, usedBy } from './neighbours.ts';
import { changedAlike, churnOf, recencyOf } from './past.ts';
import { framesOf, mentionsOf } from './places.ts';
import { type Hit, type Signal, signalOf } from './signal.ts';
import { matchText } from './text.ts';
import type { SignalName } from './weights.ts';

export interface Evidence {
  readonly signals: Readonly<Record<SignalName, Signal>>;
  /** The files that any of them puts forward. */
  readonly entries: readonly number[];
  /** How well each passage matches the goal's title, and its whole text. */
  readonly passages: readonly Scores[];
}

export async function evidenceFor(
  goal: Goal,
  given: Given,
  { current, index, commits, textOf }: Sources,
): Promise<Evidence> {
  const of = (hits: readonly Hit[]): Signal => signalOf(hits, index);
  const whole = matchText(goal.whole, index);
  const title = goal.title.size === goal.whole.size ? whole : matchText(goal.title, index);
  const [inTitle = [], inBody = []] = [true, false].map((isInTitle) =>
    definitionsOf(
      goal.names.filter((name) => name.isInTitle === isInTitle),
      index,
    ),
  );
  const frames = framesOf(goal, index);
  const found = {
    text: whole.file,
    symbol: whole.symbol,
    path: whole.path,
    titleText: title.file,
    titleSymbol: title.symbol,
    titlePath: title.path,
    name: of(inBody),
    titleName: of(inTitle),
    mention: of(mentionsOf(goal, index)),
    frame: of(frames),
    message: of(await sourcesOfMessages(goal.messages, index, textOf)),
    exercised: of(exercisedBy(whole.passages, index)),
    tested: of(testedBy(whole.file, index)),
    used: of(usedBy([...inTitle, ...inBody], whole.passages, index)),
    given: nearGiven(given, index),
    commit: of(changedAlike(goal, commits, index)),
  };
  const entries = unique(Object.values(found).flatMap((signal) => signal.entries));
  return {
    signals: {
      ...found,
      churn: churnOf(commits, index),
      recency: recencyOf(commits, index),
      centrality: centralityOf(entries, index, current),
    },
    entries,
    passages: [title.passages, whole.passages],
  };
}
