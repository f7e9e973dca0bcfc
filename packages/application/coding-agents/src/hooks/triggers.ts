import { isCodegenieError, PARSE_ONCE, STATE_FOLDER, unique } from '@codegenie/contracts';
import * as z from 'zod';
import type { HookPorts } from '../ports.ts';
import { DEFAULT_STEPS, EVENTS, type HookEvent, STEPS, type Step } from './events.ts';
import type { Failure } from './run.ts';

export const TRIGGERS_FILE = `${STATE_FOLDER}/agent-triggers.yaml`;

const DAY_SECONDS = 24 * 60 * 60;

export const settingsSchema = z.strictObject({
  enabled: z.boolean().default(true),
  // Harness Forge's files may have the last two, which there too do only what `diagnostic` does.
  autonomyLevel: z
    .enum(['manual', 'diagnostic', 'developer', 'autonomous-local'])
    .default('diagnostic'),
  defaultJson: z.boolean().default(false),
  cooldownSeconds: z.number().min(0).max(DAY_SECONDS).default(30),
  keepDays: z.int().min(1).default(30),
  events: z
    .strictObject(
      Object.fromEntries(EVENTS.map((name) => [name, z.array(z.enum(STEPS)).optional()])),
    )
    .default({}),
});

const fileSchema = z.strictObject({ agentTriggers: settingsSchema.optional() });

export interface Triggers extends z.output<typeof settingsSchema> {
  readonly hasFile: boolean;
  /** What is wrong with the file. The settings are then the defaults, and nothing may be executed. */
  readonly problem?: Failure;
}

export async function loadTriggers({ readSettings }: HookPorts): Promise<Triggers> {
  const defaults = settingsSchema.parse({}, PARSE_ONCE);
  const namesByDepth = [fileSchema.shape, settingsSchema.shape, DEFAULT_STEPS].map(Object.keys);
  try {
    const file = await readSettings({
      path: TRIGGERS_FILE,
      schema: fileSchema,
      namesAt: ({ length }) => namesByDepth[length] ?? [],
    });
    return { ...(file?.agentTriggers ?? defaults), hasFile: file !== undefined };
  } catch (error) {
    if (!isCodegenieError(error)) throw error;
    return { ...defaults, hasFile: true, problem: { code: error.code, message: error.message } };
  }
}

export function stepsOf(event: HookEvent, { events }: Triggers): Step[] {
  return unique(events[event] ?? DEFAULT_STEPS[event]);
}

/** Why nothing may be executed, if that is so. */
export function refusalOf({ problem, enabled, autonomyLevel }: Triggers): string | undefined {
  if (problem) return `${TRIGGERS_FILE} is not valid, so nothing is executed.`;
  if (!enabled) return `${TRIGGERS_FILE} turns hooks off, so nothing is executed.`;
  if (autonomyLevel === 'manual') return 'The autonomy is manual, so nothing is executed.';
  return undefined;
}
