import {
  type Cache,
  CodegenieError,
  type Config,
  type Probe,
  type ProbeOutput,
  unique,
  type WorkingTree,
} from '@codegenie/contracts';
import { coordinate } from './coordinator/coordinator.ts';
import { type ProbeRun, reasonOf } from './coordinator/probe-run.ts';
import { createRegistry } from './coordinator/registry.ts';
import type { CollectPorts } from './ports.ts';

interface Request {
  readonly task?: string | undefined;
  /** Just this probe, and what it requires. */
  readonly only?: Probe;
  /** `refresh` reads nothing from the cache but renews it; `only` runs no probe. */
  readonly cache: 'use' | 'refresh' | 'only';
}

export interface Collection {
  readonly config: Config;
  readonly tree: WorkingTree;
  readonly cache: Cache;
  readonly runs: readonly ProbeRun[];
}

/** Lists the repository and gets each selected probe's output. It writes only to the cache. */
export async function collect(
  request: Request,
  ports: CollectPorts,
  signal: AbortSignal,
): Promise<Collection> {
  const { product, hasher, sanitizer, emit } = ports;
  const { task, only } = request;
  const registry = createRegistry(ports.probes);
  const config = await ports.loadConfig();
  const forTask = task === undefined ? undefined : registry.forTask(task);
  const probes = only ? [...registry.withRequirements((probe) => probe === only)] : registry.probes;

  const leftOut = (probe: Probe): string | undefined => {
    if (config.probes[probe.name]?.enabled === false) return 'the configuration disables it';
    return forTask?.has(probe) === false ? `the task "${task}" does not need it` : undefined;
  };

  const tree = await ports.openWorkingTree({ exclude: config.exclude, signal });
  const cache = cacheFor(request, tree, ports.openCache(config.cache_ttl_hours));
  if (tree.tracksCache) emit({ level: 'warn', event: 'cache.untrusted' });

  const cacheOnly = request.cache === 'only';
  const session = { product, hasher, sanitizer, emit, tree, cache, config, cacheOnly, signal };
  const runs = await coordinate(probes, leftOut, session);
  tree.saveHashes();
  return { config, tree, cache, runs };
}

/** One probe's current output, with its warnings and those of the probes that it requires. */
export async function collectOne<Facts>(
  probe: Probe<Facts>,
  ports: CollectPorts,
  signal: AbortSignal,
): Promise<{ output: ProbeOutput<Facts>; warnings: string[] }> {
  const { runs } = await collect({ only: probe, cache: 'use' }, ports, signal);
  const failed = runs.find((run) => !run.produced);
  if (failed) throw noFacts([failed]);
  return {
    output: runs.at(-1)?.produced?.output as ProbeOutput<Facts>,
    warnings: unique(runs.flatMap((run) => run.produced?.output.warnings ?? [])),
  };
}

export function noFacts(runs: readonly ProbeRun[]): CodegenieError {
  const lines = runs.map((run) => `  ${run.probe.name}: ${reasonOf(run)}`);
  return new CodegenieError('all_probes_failed', ['No probe gave facts.', ...lines].join('\n'));
}

function cacheFor(request: Request, tree: WorkingTree, cache: Cache): Cache {
  const nothing = (): undefined => undefined;
  if (tree.tracksCache) return { ...cache, get: nothing, put: nothing };
  return request.cache === 'refresh' ? { ...cache, get: nothing } : cache;
}
