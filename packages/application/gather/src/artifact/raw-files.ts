import type { ProbeRun } from '../coordinator/probe-run.ts';

export const RAW_FOLDER = 'raw';

/** A probe's files by path: first its facts in full, then each of its raw artifacts. */
export function rawFilesOf({ probe, produced }: ProbeRun): Map<string, unknown> {
  if (!produced) return new Map();
  const { schemaSlice: facts, rawArtifacts, ...standing } = produced.output;
  return new Map([
    [`${RAW_FOLDER}/${probe.name}.json`, { facts, ...standing }],
    ...Object.entries(rawArtifacts).map(
      ([name, value]) => [`${RAW_FOLDER}/${probe.name}.${name}.json`, value] as const,
    ),
  ]);
}
