import { SEVERITIES, uniqueBy } from '@codegenie/contracts';
import { shortIdOf } from '../report/wording.ts';
import { linesOnlyIn } from './lines.ts';
import type { Line, Outcome, Subject } from './subject.ts';
import { CONSTRUCTS, type Construct } from './unsafe-constructs.ts';

export function unsafeGate(subject: Subject): Outcome {
  const flags = CONSTRUCTS.flatMap((construct) => flagsOf(construct, subject)).sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  return { flags: uniqueBy(flags, ({ symbol }) => symbol) };
}

/** A line that has only moved is not new, and one that takes the place of another is an edit. */
function flagsOf(
  { language, pattern, what, severity, isFragile }: Construct,
  { files, symbols, change }: Subject,
): Outcome['flags'] {
  const own = files.filter(({ path }) => change.graph.languageOf(path)?.name === language);
  const matching = (lines: readonly Line[]): Line[] =>
    lines.filter(({ code }) => pattern.test(code));
  const had = own.flatMap(({ before }) => matching(before));
  const has = own.flatMap(({ after }) => matching(after));
  const changed = new Set(symbols.map(({ node }) => node.id));
  // Of lines that read the same, the new one is in a symbol that has changed.
  const isChanged = ({ place }: Line): number => Number(changed.has(place.symbol));
  const fresh = new Set(
    linesOnlyIn(
      has.toSorted((a, b) => isChanged(a) - isChanged(b)),
      had,
    ),
  );
  return has.flatMap((line) => {
    const { place } = line;
    const name = shortIdOf(place.symbol);
    if (fresh.has(line) && has.length > had.length)
      return { ...place, severity, message: `${name} adds ${what}.` };
    if (!fresh.has(line) && !(isFragile && isChanged(line))) return [];
    return { ...place, severity: 'warning' as const, message: `${name} changes, and has ${what}.` };
  });
}
