import { CONTEXT_FOLDER, CodegenieError } from '@codegenie/contracts';
import { type ProbeRun, reasonOf } from '../coordinator/probe-run.ts';
import type { GatherPorts } from '../ports.ts';
import type { Session } from '../session.ts';
import { type IndexFile, toIndexFile } from './index-file.ts';
import { rawFilesOf } from './raw-files.ts';
import { INVALID_FILE, type RepoContext, SCHEMA_VERSION, type Section } from './repo-context.ts';

export interface Artifact extends IndexFile {
  readonly report: string;
}

/** The index and the report. The same facts give the same artifact, time included, while cached. */
export async function compose(
  runs: readonly ProbeRun[],
  graph: RepoContext['graph'],
  { tree, cache }: Session,
  ports: GatherPorts,
): Promise<{ artifact: Artifact; key: string }> {
  const { name, commit, listedBy, files, skipped } = tree;
  const repo = ports.sanitizer.scrub({
    name,
    commit,
    listedBy,
    files: files.length,
    ...(skipped.length > 0 && { skipped: [...skipped] }),
  });
  const outcomes = runs.map((run) => [run.probe.name, run.produced?.digest ?? reasonOf(run)]);
  const key = ports.hasher.identity(JSON.stringify([ports.product.build, repo, graph, outcomes]));
  const cached = cache.get(key) as Artifact | undefined;
  if (cached) return { artifact: cached, key };

  const index = toIndexFile({
    schema_version: SCHEMA_VERSION,
    generated_at: new Date().toISOString(),
    repo,
    ...(graph && { graph }),
    probes: Object.fromEntries(runs.map((run) => [run.probe.name, sectionOf(run)])),
  });
  await requireValid(index, ports);
  const artifact = { ...index, report: await ports.renderReport(index.context) };
  cache.put(key, artifact);
  return { artifact, key };
}

function sectionOf(run: ProbeRun): Section {
  if (run.kind === 'Skipped') return { skipped: run.reason };
  if (!run.produced) {
    return { confidence: 'low', failed: run.failure.code, errors: [run.failure.message] };
  }
  const { confidence, schemaSlice, warnings, errors } = run.produced.output;
  return {
    confidence,
    facts: schemaSlice,
    ...(warnings.length > 0 && { warnings: [...warnings] }),
    ...(errors.length > 0 && { errors: [...errors] }),
    raw: [...rawFilesOf(run).keys()],
  };
}

/** An invalid context is kept aside for a bug report, and the last valid one stays in place. */
async function requireValid(
  { context, yaml }: IndexFile,
  { validateContext, contextStore }: GatherPorts,
): Promise<void> {
  const violations = await validateContext(context);
  if (violations.length === 0) return;
  contextStore.write(INVALID_FILE, yaml);
  throw new CodegenieError(
    'schema_violation',
    `The context breaks its schema: ${violations.join('; ')}. See ${CONTEXT_FOLDER}/${INVALID_FILE}.`,
  );
}
