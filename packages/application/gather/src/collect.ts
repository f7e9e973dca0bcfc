import { CodegenieError, type Probe, type ProbeOutput, unique } from '@codegenie/contracts';
import { coordinate } from './coordinator/coordinator.ts';
import { type ProbeRun, reasonOf } from './coordinator/probe-run.ts';
import { createRegistry } from './coordinator/registry.ts';
import type { CollectPorts } from './ports.ts';
import { openSession, type Session } from './session.ts';

/** Gets the output of each probe that the task needs. It writes only to the cache. */
export async function collect(
  probes: readonly Probe[],
  task: string | undefined,
  session: Session,
): Promise<ProbeRun[]> {
  const registry = createRegistry(probes);
  const forTask = task === undefined ? undefined : registry.forTask(task);
  const leftOut = (probe: Probe): string | undefined => {
    if (session.config.probes[probe.name]?.enabled === false)
      return 'the configuration disables it';
    return forTask?.has(probe) === false ? `the task "${task}" does not need it` : undefined;
  };

  const runs = await coordinate(registry.probes, leftOut, session);
  session.tree.saveHashes();
  return runs;
}

/** One probe's current output, with its warnings and those of the probes that it requires. */
export async function collectOne<Facts>(
  probe: Probe<Facts>,
  required: readonly Probe[],
  ports: CollectPorts,
  signal: AbortSignal,
): Promise<{ output: ProbeOutput<Facts>; warnings: string[] }> {
  const runs = await collect(
    [...required, probe],
    undefined,
    await openSession('use', ports, signal),
  );
  const failed = runs.find((run) => !run.produced);
  if (failed)
    throw new CodegenieError(
      'probe_failed',
      `${failed.probe.name} gave no facts: ${reasonOf(failed)}`,
    );
  return {
    output: runs.at(-1)?.produced?.output as ProbeOutput<Facts>,
    warnings: unique(runs.flatMap((run) => run.produced?.output.warnings ?? [])),
  };
}
