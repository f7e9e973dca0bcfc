import {
  CodegenieError,
  isCodegenieError,
  messageOf,
  type Probe,
  type ProbeOutput,
  throwIfAborted,
} from '@codegenie/contracts';
import pLimit from 'p-limit';
import { FAILURES } from '../artifact/repo-context.ts';
import { eventOf } from '../probe-events.ts';
import type { Session } from '../session.ts';
import { declaredFiles, declaredSnapshot } from './declared-snapshot.ts';
import { contextFor, execute } from './execute.ts';
import { cacheSlot } from './probe-cache.ts';
import { audited, type Execution, type Failure, NOT_CACHED, type ProbeRun } from './probe-run.ts';
import { LANGUAGE_PROBE, prerequisitesOf } from './registry.ts';

/**
 * Runs each probe once its prerequisites have ended. One that fails costs only its own facts and
 * those of its dependents. `probes` must be in the registry's order.
 */
export function coordinate(
  probes: readonly Probe[],
  leftOut: (probe: Probe) => string | undefined,
  session: Session,
): Promise<ProbeRun[]> {
  const limit = pLimit(session.config.max_concurrent_probes);
  const runs = new Map<string, Promise<ProbeRun>>();

  async function schedule(probe: Probe): Promise<ProbeRun> {
    const earlier = await Promise.all(
      prerequisitesOf(probe).flatMap((name) => runs.get(name) ?? []),
    );
    return limit(async () => {
      throwIfAborted(session.signal);
      const start = Date.now();
      const reason = leftOut(probe) ?? unmetCondition(probe, earlier);
      const execution: Execution = reason
        ? { kind: 'Skipped', reason }
        : await obtain(probe, earlier, session);
      const run = { ...execution, probe, milliseconds: Date.now() - start };
      session.emit(eventOf(audited(run)));
      return run;
    });
  }

  for (const probe of probes) runs.set(probe.name, schedule(probe));
  return Promise.all(runs.values());
}

function unmetCondition(probe: Probe, earlier: readonly ProbeRun[]): string | undefined {
  const missing = earlier.find((run) => !run.produced);
  if (missing) return `it needs ${missing.probe.name}, which gave no facts`;
  if (probe.languages.includes('*')) return undefined;

  const detected = earlier.find((run) => run.probe.name === LANGUAGE_PROBE)?.produced?.output;
  const { languages } = (detected?.schemaSlice ?? {}) as { languages?: { name: string }[] };
  const present = new Set(languages?.map(({ name }) => name.toLowerCase()));
  return probe.languages.some((name) => present.has(name.toLowerCase()))
    ? undefined
    : `the repository has no ${probe.languages.join(' or ')}`;
}

/** The probe's output from the cache, or else from running it. */
async function obtain(
  probe: Probe,
  earlier: readonly ProbeRun[],
  session: Session,
): Promise<Execution> {
  const { product, hasher, sanitizer, tree, config, emit } = session;
  const { options = {}, timeout_seconds = probe.timeoutSeconds } = config.probes[probe.name] ?? {};
  const digests = earlier.map((run) => run.produced?.digest);
  const files = declaredFiles(probe, tree);
  const identity = [product.build, probe.name, probe.version, options, digests];
  const slot = cacheSlot(identity, files, session);

  const hit = slot.lookUp();
  if (hit) return { kind: 'CacheHit', ...hit };
  if (session.cacheOnly) return { kind: 'Skipped', reason: NOT_CACHED };

  emit({ level: 'info', event: 'probe.start', probe: probe.name });
  const { signal, clear } = deadline(timeout_seconds, session.signal);
  try {
    const { snapshot, seen } = declaredSnapshot(files, tree, signal);
    const context = contextFor(probe, outputsOf(earlier), { config: options, signal });
    const output = sanitizer.scrub(await execute(probe, snapshot, context));
    const produced = { output, digest: hasher.content(JSON.stringify(output)) };
    return {
      kind: 'Ran',
      produced,
      key: output.errors.length ? undefined : slot.fill(seen, produced),
    };
  } catch (error) {
    throwIfAborted(session.signal);
    return { kind: 'Ran', failure: sanitizer.scrub(failureOf(error)) };
  } finally {
    clear();
  }
}

function outputsOf(runs: readonly ProbeRun[]): (name: string) => ProbeOutput | undefined {
  return (name) => frozen(runs.find((run) => run.probe.name === name)?.produced?.output);
}

/** No probe may change what another has produced. */
function frozen<Value>(value: Value): Value {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value as object)).forEach(frozen);
  return value;
}

function deadline(seconds: number, outer: AbortSignal): { signal: AbortSignal; clear(): void } {
  const controller = new AbortController();
  const message = `It took more than ${seconds} s. Raise its timeout_seconds in the configuration.`;
  const timer = setTimeout(
    () => controller.abort(new CodegenieError('timeout', message)),
    // A longer delay overflows, and fires at once.
    Math.min(seconds * 1000, 2 ** 31 - 1),
  );
  return { signal: AbortSignal.any([outer, controller.signal]), clear: () => clearTimeout(timer) };
}

function failureOf(error: unknown): Failure {
  const code = FAILURES.find((known) => isCodegenieError(error) && error.code === known);
  return { code: code ?? 'error', message: messageOf(error) };
}
