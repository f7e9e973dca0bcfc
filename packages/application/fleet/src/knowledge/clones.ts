import { messageOf, type Slug, throwIfAborted } from '@codegenie/contracts';
import pLimit from 'p-limit';
import * as z from 'zod';
import type { FleetRepository, Roots } from '../config/fleet.ts';
import { readFleet } from '../config/read-fleet.ts';
import { type FilterInput, filterOf, selectRepositories } from '../filters.ts';
import type { FleetPorts, RepositoryPorts } from '../ports.ts';
import { stateFolderOf } from './state-folder.ts';

/** A judgment: enough for git to list some clones while we read another. */
const AT_ONCE = 4;

export const skippedSchema = z
  .array(z.object({ repo: z.string(), reason: z.string() }))
  .describe('The repositories that could not be read.');

export interface Visit {
  readonly repo: Slug;
  readonly ports: RepositoryPorts;
  /** Where its state is, in the fleet's store. */
  readonly folder: string;
}

/** Asks each clone, with its state kept outside it. One that fails does not stop the rest. */
export async function askClones<Answer>(
  input: Roots & FilterInput,
  { ports, signal }: { readonly ports: FleetPorts; readonly signal: AbortSignal },
  ask: (visit: Visit) => Promise<Answer>,
): Promise<{ answers: Answer[]; skipped: z.output<typeof skippedSchema> }> {
  const fleet = await readFleet(input, ports);
  const selected = selectRepositories(fleet, filterOf(input, fleet));

  async function visit({
    slug: repo,
    path,
  }: FleetRepository): Promise<{ answer: Answer } | { repo: Slug; reason: string }> {
    throwIfAborted(signal);
    if (!ports.clones.exists(path)) return { repo, reason: `there is no clone at ${path}` };
    const folder = stateFolderOf(repo);
    try {
      return {
        answer: await ask({ repo, folder, ports: await ports.portsAt(path, { stateAt: folder }) }),
      };
    } catch (error) {
      throwIfAborted(signal);
      return { repo, reason: messageOf(error) };
    }
  }

  const outcomes = await pLimit(AT_ONCE).map(selected, visit);
  return {
    answers: outcomes.flatMap((outcome) => ('answer' in outcome ? [outcome.answer] : [])),
    skipped: outcomes.flatMap((outcome) => ('reason' in outcome ? outcome : [])),
  };
}
