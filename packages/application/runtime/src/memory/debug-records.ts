import type { Evidence, Failure, Task } from '@codegenie/agent-model';
import { bullets } from '@codegenie/formats/markdown-text';
import type { Run } from '../run.ts';

/** A judgment. */
const RECALLED_FIXES = 3;

/** Only of a fix that the checks have been seen to bear out. */
export function keepDebugRecord({ ports }: Run, task: Task, evidence: readonly Evidence[]): void {
  const { key, attempt, report, failures } = task;
  const failure = failures.at(-1);
  if (!failure || !report?.cause || evidence.some(({ outcome }) => outcome === 'not_run')) return;
  ports.knowledge.saveDebugRecord({
    source: `${ports.store.id}/${key}/${attempt}`,
    signature: failure.signature,
    symptom: failure.text,
    cause: report.cause,
    fix: report.summary,
    verification: evidence.map(({ name, artifact }) => (artifact ? `${name} (${artifact})` : name)),
  });
}

export function earlierFixes({ ports }: Run, { signature }: Failure): string {
  const records = ports.knowledge.debugRecords(signature).slice(0, RECALLED_FIXES);
  return bullets(records.map(({ cause, fix }) => `Cause: ${cause}\nFix: ${fix}`));
}
