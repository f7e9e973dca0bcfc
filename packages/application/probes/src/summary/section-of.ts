import type { Probe } from '@codegenie/contracts';
import type { RepoContext, Section } from '@codegenie/gather';
import type { BuiltinFacts } from '../builtin.ts';

/**
 * A probe's part of a gathered context, with the type of its facts. A built-in one may be named.
 */
export function sectionOf<Name extends keyof BuiltinFacts>(
  context: RepoContext,
  name: Name,
): Section<BuiltinFacts[Name]>;
export function sectionOf<Facts>(context: RepoContext, probe: Probe<Facts>): Section<Facts>;
export function sectionOf(context: RepoContext, probe: string | Probe): Section {
  return context.probes[typeof probe === 'string' ? probe : probe.name] ?? {};
}
