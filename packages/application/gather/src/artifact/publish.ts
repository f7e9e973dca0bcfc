import type { AuditedProbe, AuditedRun } from '@codegenie/contracts';
import type { Collection } from '../collect.ts';
import { type ProbeRun, reasonOf } from '../coordinator/probe-run.ts';
import type { GatherPorts } from '../ports.ts';
import type { Artifact } from './compose.ts';
import { RAW_FOLDER, rawFilesOf, toRawJson } from './raw-files.ts';
import { CONTEXT_FILE, SCHEMA_VERSION } from './repo-context.ts';

/** The index goes last, so that whoever sees it finds its raw files and its audit record in place. */
export function publish(
  artifact: Artifact,
  { runs, config, tree }: Collection,
  circumstances: Pick<AuditedRun, 'task' | 'tools'>,
  { contextStore: store, auditLog, processes }: GatherPorts,
): void {
  const raw = new Map(runs.flatMap((run) => [...rawFilesOf(run)]));
  for (const [path, value] of raw) store.write(path, `${toRawJson(value)}\n`);
  store.write('schema-version.txt', `${SCHEMA_VERSION}\n`);
  store.write('CONTEXT_REPORT.md', artifact.report);

  const probes = runs.map(audited);
  const run = { commit: tree.commit, ...circumstances, commands: processes.started, probes };
  auditLog.record(run, artifact.yaml, config.audit_keep_runs);
  store.write(CONTEXT_FILE, artifact.yaml);

  const stale = store.list(RAW_FOLDER).filter((path) => !raw.has(path));
  [...stale, `${CONTEXT_FILE}.invalid`].forEach(store.remove);
}

function audited(run: ProbeRun): AuditedProbe {
  const ended = run.produced ? 'ok' : 'failed';
  return {
    name: run.probe.name,
    version: run.probe.version,
    execution: run.kind,
    status: run.kind === 'Skipped' ? 'skipped' : ended,
    milliseconds: run.milliseconds,
    cacheKey: run.kind === 'CacheHit' ? run.key : undefined,
    reason: reasonOf(run),
  };
}
