import type { Probe, ProbeOutput, RepoSnapshot, Sanitizer } from '@codegenie/contracts';
import { declaredFiles, declaredSnapshot } from './coordinator/declared-snapshot.ts';
import { contextFor, execute } from './coordinator/execute.ts';
import { createRegistry } from './coordinator/registry.ts';

/** Runs a probe after those of the `others` that it requires, with no cache, filter or timeout. */
export async function runAlone<Facts>(
  probe: Probe<Facts>,
  others: readonly Probe[],
  files: RepoSnapshot,
  sanitizer: Sanitizer,
): Promise<ProbeOutput<Facts>> {
  const outputs = new Map<string, ProbeOutput>();
  for (const each of createRegistry([...others, probe]).withRequirements((p) => p === probe)) {
    const { signal } = new AbortController();
    const { snapshot } = declaredSnapshot(declaredFiles(each, files), files, signal);
    const context = contextFor(each, (name) => outputs.get(name), { config: {}, signal });
    outputs.set(each.name, sanitizer.scrub(await execute(each, snapshot, context)));
  }
  return outputs.get(probe.name) as ProbeOutput<Facts>;
}
