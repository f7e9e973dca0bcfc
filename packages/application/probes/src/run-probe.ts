import { globMatcher, memorySnapshot, type Probe, type ProbeResult } from '@codegenie/contracts';

/** Runs one probe over files that the caller supplies, as text by path. */
export async function runProbe<Facts>(
  probe: Probe<Facts>,
  files: Readonly<Record<string, string>>,
): Promise<ProbeResult<Facts>> {
  const snapshot = memorySnapshot(files);
  return probe.run(
    { ...snapshot, files: snapshot.files.filter(globMatcher(probe.declaredInputs)) },
    {} as never,
  );
}
