import { memorySnapshot, type Probe, type ProbeOutput } from '@codegenie/contracts';
import { runAlone } from '@codegenie/gather';
import { createSanitizer } from '@codegenie/sanitizer';
import { builtinProbes } from './builtin.ts';

/**
 * Runs one probe over files that the caller supplies, as text by path. The built-in probes that it
 * requires run first. Nothing is read from or written to the disk, and secrets are redacted.
 */
export function runProbe<Facts>(
  probe: Probe<Facts>,
  files: Readonly<Record<string, string>>,
): Promise<ProbeOutput<Facts>> {
  const others = builtinProbes.filter(({ name }) => name !== probe.name);
  return runAlone(probe, others, memorySnapshot(files), createSanitizer());
}
