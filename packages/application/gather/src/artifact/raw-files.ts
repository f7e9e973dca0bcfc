import type { ProbeRun } from '../coordinator/probe-run.ts';
import { RAW_FOLDER } from './repo-context.ts';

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

/** JSON with one list item on each line, so that a search shows whole items. */
export function toRawJson(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = Array.isArray(value)
    ? value.map((item) => JSON.stringify(item))
    : Object.entries(value).map(
        ([key, field]) => `${JSON.stringify(key)}: ${toRawJson(field, inner)}`,
      );
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  if (lines.length === 0) return `${open}${close}`;
  return `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
}
