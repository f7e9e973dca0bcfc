import type { AuditedProbe, LifecycleEvent } from '@codegenie/contracts';

/** The lifecycle event that ends a probe's part in a run. */
export function eventOf(probe: AuditedProbe): LifecycleEvent {
  const { name, execution, status, milliseconds, cacheKey: key, reason } = probe;
  const about = { probe: name, milliseconds };
  if (execution === 'Skipped') return { level: 'info', event: 'probe.skip', ...about, reason };
  if (execution === 'CacheHit') return { level: 'info', event: 'probe.cache_hit', ...about, key };
  if (status === 'ok') return { level: 'info', event: 'probe.success', ...about };
  const event = status === 'timeout' ? 'probe.timeout' : 'probe.failure';
  return { level: 'warn', event, ...about, reason };
}
