import type { Store } from '@codegenie/contracts';
import * as z from 'zod';
import { appendRecord, recordsIn } from '../records.ts';

const FILE = 'grants.jsonl';

/** With no `project`, it is global. */
const record = z.object({
  version: z.literal(1),
  rule: z.string(),
  project: z.string().optional(),
});

/** The grants that outlast a session. */
export interface KeptGrants {
  has(rule: string): boolean;
  add(scope: 'project' | 'global', rule: string): void;
}

/** `store` is in the user's home, so that no repository comes with grants. It is read anew each time, so a removed line counts at once. */
export function openKeptGrants(store: Store, checkout: string): KeptGrants {
  return {
    has: (rule) =>
      recordsIn(store, FILE, record).some(
        (each) => each.rule === rule && (each.project ?? checkout) === checkout,
      ),
    add(scope, rule) {
      const project = scope === 'project' ? checkout : undefined;
      appendRecord(store, FILE, { version: 1, rule, project });
    },
  };
}
