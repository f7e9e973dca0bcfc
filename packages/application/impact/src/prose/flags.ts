import { counted, type Gate, groupBy } from '@codegenie/contracts';
import { code, namesOf, placeOf, plainName, prose, series } from '@codegenie/formats/markdown-text';
import type { Flag, GatesResult } from '../gates/schema.ts';
import { shortIdOf } from '../report/wording.ts';

/** A judgment. */
const NAMES = 4;

const SUBJECTS: Readonly<Record<Gate, string>> = {
  auth_critical_touch: 'auth code',
  unsafe_symbol: 'unsafe code',
  public_api_change: 'the public API',
  unresolved_imports: 'broken imports',
  test_coverage_gap: 'untested code',
};

/** Empty if they pass. */
export function failureOf({ flags }: GatesResult): string {
  const critical = flags.filter(({ severity }) => severity === 'critical');
  const parts = [...groupBy(critical, ({ gate }) => gate)].map(
    ([gate, { length }]) => `${SUBJECTS[gate]} (${counted(length, 'flag')})`,
  );
  return parts.length > 0 ? `**The gates fail** on ${series(parts)}.` : '';
}

/** Auth and unsafe code. What the gates say of imports and of the API, the graph diff says more fully. */
export function sensitiveOf({ flags }: GatesResult): string[] {
  return flags
    .filter(({ gate }) => gate === 'auth_critical_touch' || gate === 'unsafe_symbol')
    .filter(({ severity }) => severity !== 'info')
    .map((flag) => `${flag.severity === 'critical' ? '**Critical:** ' : ''}${messageOf(flag)}`);
}

/** A line for each file. */
export function untestedOf({ flags }: GatesResult): string[] {
  const gaps = flags.filter(({ gate }) => gate === 'test_coverage_gap');
  return [...groupBy(gaps, ({ path }) => path)].map(([path, own]) => {
    const names = own.map(({ symbol }) => shortIdOf(symbol));
    return `No test reaches ${namesOf(names, NAMES)} in ${code(path)}.`;
  });
}

function messageOf({ symbol, path, line, message }: Flag): string {
  const [name, place] = [shortIdOf(symbol), placeOf({ path, line })];
  if (!message.startsWith(`${name} `)) return `${place}: ${prose(message)}`;
  const subject = symbol === path ? code(path) : `${code(plainName(name))} at ${place}`;
  return `${subject} ${prose(message.slice(name.length))}`;
}
