import { readFleet } from '../config/read-fleet.ts';
import { filterOf, selectRepositories } from '../filters.ts';
import { chainOf } from '../invariants/chain.ts';
import { type CheckList, listChecks } from '../invariants/listing.ts';
import type { Call } from './run.ts';

/** With the policy's own changes if there is a fleet, and those of a repository if the filter leaves one. */
export async function checksOf({ command, input, ports }: Call): Promise<CheckList> {
  const configRoot = ports.resolvePath(input.configRoot ?? ports.defaults.configRoot);
  const file = ports.resolvePath('fleet.yaml', configRoot);
  if (ports.readUserText(file, { hasComments: true }) === undefined)
    return listChecks(chainOf(command, input));
  const fleet = await readFleet(input, ports);
  const [first, second] = selectRepositories(fleet, filterOf(input, fleet));
  return listChecks(chainOf(command, input, first && !second ? first.policy : fleet.policy));
}
