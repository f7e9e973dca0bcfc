import { type GitHub, HOUR, messageOf, recordIn } from '@codegenie/contracts';
import * as z from 'zod';
import type { Settings } from '../config/settings.ts';
import type { FleetPorts } from '../ports.ts';

export interface Members {
  readonly logins: readonly string[];
  /** Why they could not be refreshed. `logins` are then the last that were seen. */
  readonly failure?: string;
}

const cacheSchema = z.object({
  version: z.literal(1),
  fetchedAt: z.iso.datetime(),
  logins: z.array(z.string()),
});

export async function membersOf(
  { org, cache_ttl_hours }: Settings['humans'],
  refresh: boolean,
  github: GitHub,
  { store, now }: FleetPorts,
): Promise<Members> {
  if (!org) return { logins: [] };
  const path = `members/${encodeURIComponent(`${github.host}@${org}`.toLowerCase())}.json`;
  const cached = recordIn(store.read(path), cacheSchema);
  const age = cached ? now().getTime() - Date.parse(cached.fetchedAt) : -1;
  if (cached && !refresh && age >= 0 && age < cache_ttl_hours * HOUR) return cached;
  try {
    const logins = await github.membersOf(org);
    store.write(path, JSON.stringify({ version: 1, fetchedAt: now(), logins }));
    return { logins };
  } catch (error) {
    const failure = `the members of ${org} cannot be read: ${messageOf(error)}`;
    return { logins: cached?.logins ?? [], failure };
  }
}
