import { CodegenieError, defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { CLIENT_NAMES, CLIENTS } from '../install/clients.ts';
import { changesFor, type FileChange } from '../install/plan.ts';
import { diffOf } from '../install/show.ts';
import type { InstallPorts } from '../ports.ts';

const NOT_PORTABLE =
  'These files name paths of this machine. To share them, put codegenie on PATH and add --portable.';

const outputSchema = z.lazy(() =>
  z.object({
    client: z.enum(CLIENT_NAMES),
    status: z
      .enum(['applied', 'declined', 'proposed', 'unchanged'])
      .describe('`proposed` if there was nobody to ask.'),
    changes: z.array(
      z.object({ path: z.string(), diff: z.string().describe('With secrets redacted.') }),
    ),
    notes: z.array(z.string()),
  }),
);

type Status = z.output<typeof outputSchema>['status'];

export const agentInstall = defineUseCase({
  command: 'agent install',
  summary: "add the MCP server and the hooks to a coding agent's settings for this project",
  input: z.strictObject({
    client: z.enum(CLIENT_NAMES).describe(CLIENT_NAMES.join(', ')),
    remove: z.boolean().default(false).describe('take them out again'),
    yes: z.boolean().default(false).describe('make the change without asking'),
    portable: z
      .boolean()
      .default(false)
      .describe('start codegenie from PATH, for settings that a team shares'),
    tools: z.enum(['all']).optional().describe("offer all of the server's tools"),
  }),
  positional: ['client'],
  output: outputSchema,
  async run({ client, remove, yes, portable, tools }, ports: InstallPorts) {
    const program = portable ? ['codegenie'] : ports.ownCommand;
    const planned = changesFor({ client, remove, program, tools }, ports);
    const changes = planned.map((change) => ({ path: change.path, diff: diffOf(change) }));
    const status = await statusOf(
      changes.map(({ diff }) => diff),
      yes,
      ports,
    );
    if (status === 'applied') apply(planned, ports);
    const notes = [...(program.length > 1 ? [NOT_PORTABLE] : []), CLIENTS[client].nextStep];
    return { client, status, changes, notes: status === 'applied' && !remove ? notes : [] };
  },
});

async function statusOf(
  diffs: readonly string[],
  yes: boolean,
  { confirm }: InstallPorts,
): Promise<Status> {
  if (diffs.length === 0) return 'unchanged';
  if (yes) return 'applied';
  if (!confirm) return 'proposed';
  return (await confirm([...diffs, 'Make this change?'].join('\n'))) ? 'applied' : 'declined';
}

/** The client may have written to its own file while the user was reading. */
function apply(changes: readonly FileChange[], { projectFiles }: InstallPorts): void {
  const stale = changes.find(({ path, before }) => projectFiles.read(path) !== before);
  if (stale)
    throw new CodegenieError(
      'write_failed',
      `${stale.path} has changed meanwhile, so nothing is written. Try again.`,
    );
  for (const { path, after } of changes) {
    if (after === undefined) projectFiles.remove(path);
    else projectFiles.write(path, after);
  }
}
