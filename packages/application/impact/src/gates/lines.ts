import { groupBy } from '@codegenie/contracts';
import type { Line } from './subject.ts';

/** The lines that the others have fewer of, wherever those are. */
export function linesOnlyIn(ours: readonly Line[], theirs: readonly Line[]): Line[] {
  const left = groupBy(theirs, ({ written }) => written);
  return ours.filter(({ written }) => !left.get(written)?.pop());
}
