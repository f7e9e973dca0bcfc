import { compareText, unique } from '@codegenie/contracts';
import type { FileIndex } from '../files/file-index.ts';
import type { Role } from '../files/roles.ts';
import { sharesFor } from '../files/shares.ts';
import type { Goal } from '../goal/goal.ts';
import type { Evidence } from './signals.ts';
import { SHARES, type SignalName, WEIGHTS } from './weights.ts';

export interface RankedFile {
  readonly entry: number;
  readonly path: string;
  readonly role: Role;
  /** From 0 to 1: its odds beside those of the best. */
  readonly score: number;
  /** The most telling first. */
  readonly reasons: readonly string[];
  readonly signals: Readonly<Partial<Record<SignalName, number>>>;
}

/** Judgments: how many reasons are told, and what each must add. */
const MAX_REASONS = 3;
const MIN_GAIN = 0.25;

/** These hold of a file whatever the goal. */
const PRIORS: ReadonlySet<SignalName> = new Set(['churn', 'recency', 'centrality']);
const OF_TEXT: ReadonlySet<SignalName> = new Set(['text', 'symbol', 'titleText', 'titleSymbol']);

/** The best first. */
export function rankedFiles(
  goal: Goal,
  { signals, entries }: Evidence,
  index: FileIndex,
): RankedFile[] {
  const names = Object.keys(WEIGHTS) as SignalName[];
  const shares = sharesFor(goal.title, SHARES);
  const shareOf = (role: Role, entry: number): number => {
    const isNamed = signals.mention.valueOf(entry) > 0 && signals.titlePath.valueOf(entry) >= 1;
    return isNamed ? 1 : shares[role];
  };
  const scored = entries.map((entry) => {
    const { role } = index.noteOf(entry);
    const values = names.map((name) => ({
      name,
      value: Math.min(signals[name].valueOf(entry), role === 'source' ? Infinity : 1),
    }));
    const sum = values.reduce((total, { name, value }) => total + WEIGHTS[name] * value, 0);
    return { entry, path: index.pathOf(entry), role, values, sum: sum * shareOf(role, entry) };
  });
  scored.sort((a, b) => b.sum - a.sum || compareText(a.path, b.path));
  return scored.map(({ values, sum, ...file }) => {
    // Nearly every file has some of the text, so any other reason says more.
    const tellingOf = ({ name, value }: (typeof values)[number]): number =>
      WEIGHTS[name] * value * (OF_TEXT.has(name) ? 0.25 : 1);
    const found = values
      .filter(({ name, value }) => value > 0 && !PRIORS.has(name))
      .sort((a, b) => tellingOf(b) - tellingOf(a));
    const told = found.filter(
      ({ name, value }, at) => at === 0 || WEIGHTS[name] * value >= MIN_GAIN,
    );
    return {
      ...file,
      score: Math.exp(sum - (scored[0]?.sum ?? 0)),
      reasons: unique(told.map(({ name }) => signals[name].reasonOf(file.entry))).slice(
        0,
        MAX_REASONS,
      ),
      signals: Object.fromEntries(
        values.flatMap(({ name, value }) => (value > 0 ? [[name, Number(value.toFixed(3))]] : [])),
      ),
    };
  });
}
