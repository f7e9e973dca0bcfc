import type { AuditedProbe, AuditedRun } from '@codegenie/contracts';
import type { GatherPorts } from '../ports.ts';
import type { Session } from '../session.ts';
import type { Artifact } from './compose.ts';
import { CONTEXT_FILE, INVALID_FILE, RAW_FOLDER, SCHEMA_VERSION } from './repo-context.ts';

/** What the audit record says of a run besides its facts. */
export interface Circumstances extends Pick<AuditedRun, 'task' | 'tools'> {
  /** A run that finds the published facts again is left out of the audit trail. */
  readonly ifChanged: boolean;
}

export interface Publication extends Circumstances {
  readonly artifact: Artifact;
  readonly probes: readonly AuditedProbe[];
  /** The raw files that belong to it, which must already be written. */
  readonly rawPaths: readonly string[];
}

/** Does the work under the store's lock. Undefined if it could not write, and that is allowed. */
export type Save = <Result>(work: () => Result) => Promise<Result | undefined>;

/**
 * The caller holds the store's lock. The index goes last, so that whoever sees it finds its raw files
 * and its audit record in place.
 */
export function publish(
  { artifact, rawPaths, ifChanged, ...run }: Publication,
  { tree, config }: Session,
  { contextStore: store, auditLog, processes }: GatherPorts,
): void {
  if (ifChanged && store.read(CONTEXT_FILE) === artifact.yaml) return;
  store.write('schema-version.txt', `${SCHEMA_VERSION}\n`);
  store.write('CONTEXT_REPORT.md', artifact.report);
  const record = { commit: tree.commit, commands: processes.started, ...run };
  auditLog.record(record, artifact.yaml, config.audit_keep_runs);
  store.write(CONTEXT_FILE, artifact.yaml, { durable: true });

  const stale = store.list(RAW_FOLDER).filter((path) => !rawPaths.includes(path));
  [...stale, INVALID_FILE].forEach(store.remove);
}
