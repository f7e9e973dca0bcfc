import type { Probe } from '@codegenie/contracts';
import type { RepoContext, Section } from '@codegenie/gather';

/** A probe's part of a gathered context, with the type of its facts. */
export function sectionOf<Facts>(context: RepoContext, probe: Probe<Facts>): Section<Facts> {
  return (context.probes[probe.name] ?? {}) as Section<Facts>;
}
