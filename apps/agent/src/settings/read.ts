import { join } from 'node:path';
import { parseConfigFile, settingsOf } from '@codegenie/config';
import {
  AGENT_PRESETS,
  type AgentCommand,
  CodegenieError,
  STATE_FOLDER,
} from '@codegenie/contracts';
import { agentCommandOf } from '@codegenie/contracts/agent-settings';
import { readUserText } from '@codegenie/workspace/user-text';
import type { Place } from '../place.ts';
import { type FileSettings, RUN_SETTINGS } from './schema.ts';

const FILE = `${STATE_FOLDER}/run.yaml`;
const MISNAMED = `${STATE_FOLDER}/run.yml`;
const SOURCE = `~/${FILE}`;

export interface RunSettings extends Readonly<Omit<FileSettings, 'provider' | 'executor'>> {
  readonly provider: 'anthropic' | 'openai';
  /** An external agent that does the executor's work. */
  readonly executor?: AgentCommand | undefined;
}

/** The user's own file, and over it the flags. A repository has no say in these. */
export async function readRunSettings(
  { home, env }: Pick<Place, 'home' | 'env'>,
  flags: Readonly<Record<string, unknown>> = {},
): Promise<RunSettings> {
  const text = readUserText(join(home, FILE), { hasComments: true });
  if (text === undefined && readUserText(join(home, MISNAMED), { hasComments: true }))
    throw new CodegenieError('invalid_config', `~/${MISNAMED} is not read. Rename it to run.yaml.`);
  const layer = text ? await parseConfigFile(SOURCE, text) : { source: SOURCE, values: {} };
  const own = settingsOf(layer, RUN_SETTINGS);
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  const values = { ...own, ...Object.fromEntries(given) };
  const { provider, executor, ...rest } = settingsOf({ source: 'options', values }, RUN_SETTINGS);
  return {
    ...rest,
    provider: provider ?? (env.OPENAI_API_KEY && !env.ANTHROPIC_API_KEY ? 'openai' : 'anthropic'),
    executor: executor && commandOf(executor),
  };
}

function commandOf({ preset, ...own }: NonNullable<FileSettings['executor']>): AgentCommand {
  const command = agentCommandOf(preset ?? 'executor', own, `executor.model in ${SOURCE}`);
  if (command) return command;
  const presets = Object.keys(AGENT_PRESETS).join(', ');
  const message = `${SOURCE}: the executor needs a command, or one of these as its preset: ${presets}.`;
  throw new CodegenieError('invalid_config', message);
}
