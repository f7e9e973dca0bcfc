import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { plan } from '../hooks/dispatch.ts';
import { EVENTS, STEPS } from '../hooks/events.ts';
import { failureSchema, type Run, runSchema } from '../hooks/run.ts';
import { loggedRuns } from '../hooks/run-log.ts';
import {
  loadTriggers,
  refusalOf,
  settingsSchema,
  stepsOf,
  TRIGGERS_FILE,
} from '../hooks/triggers.ts';
import { CLIENT_NAMES } from '../install/clients.ts';
import { connectionOf } from '../install/plan.ts';
import type { HookPorts, InstallPorts } from '../ports.ts';
import { occasionFields } from './fields.ts';

export const agentHooksStatus = defineUseCase({
  command: 'agent hooks status',
  summary: 'show the settings of the hooks, and which clients call them',
  input: z.strictObject({}),
  output: z.lazy(() =>
    settingsSchema.extend({
      triggersFile: z.string().optional().describe('Absent if the repository has none.'),
      error: failureSchema().optional().describe('What is wrong with it.'),
      refusal: z.string().optional().describe('Why nothing is executed, if that is so.'),
      events: z.array(z.object({ event: z.enum(EVENTS), steps: z.array(z.enum(STEPS)) })),
      clients: z.array(
        z.object({
          client: z.enum(CLIENT_NAMES),
          server: z.boolean(),
          hooks: z.array(z.string()).describe("The client's events that call the hook."),
          problem: z.string().optional().describe('Why its configuration cannot be read.'),
        }),
      ),
      lastRun: runSchema.optional(),
    }),
  ),
  async run(_, ports: HookPorts & InstallPorts) {
    const triggers = await loadTriggers(ports);
    const { hasFile, problem, ...settings } = triggers;
    return {
      ...settings,
      triggersFile: hasFile ? TRIGGERS_FILE : undefined,
      error: problem,
      refusal: refusalOf(triggers),
      events: EVENTS.map((event) => ({ event, steps: stepsOf(event, triggers) })),
      clients: CLIENT_NAMES.map((client) => ({ client, ...connectionOf(client, ports) })),
      lastRun: latestRuns(1, ports).runs[0],
    };
  },
});

export const agentHooksList = defineUseCase({
  command: 'agent hooks list',
  summary: 'list the latest runs of the hook',
  input: z.strictObject({
    limit: z.int().min(1).max(1000).default(20).describe('the most to list'),
  }),
  output: z.lazy(() =>
    z.object({
      runs: z.array(runSchema).describe('The newest first.'),
      unreadable: z.int().describe('How many among them are damaged, or from a later version.'),
    }),
  ),
  run: async ({ limit }, ports: HookPorts) => latestRuns(limit, ports),
});

export const agentHooksTest = defineUseCase({
  command: 'agent hooks test',
  summary: 'show what an event would do, and neither do it nor log it',
  input: z.strictObject({
    event: z.enum(EVENTS).default('task.started').describe('the event to try'),
    ...occasionFields(),
  }),
  output: runSchema,
  run: async (occasion, ports: HookPorts) =>
    (await plan(occasion, 'dry-run', await loadTriggers(ports), ports)).run,
});

function latestRuns(limit: number, { dataStore }: HookPorts): { runs: Run[]; unreadable: number } {
  const runs: Run[] = [];
  let unreadable = 0;
  for (const run of loggedRuns(dataStore)) {
    if (!run) unreadable += 1;
    else if (runs.push(run) === limit) break;
  }
  return { runs, unreadable };
}
