import { timeoutSchema } from '@codegenie/contracts/agent-settings';
import * as z from 'zod';
import { mergeStateSchema } from '../config/filter.ts';
import { loginSchema } from '../config/logins.ts';

const list = (value: string, description: string, item: z.ZodString = z.string().min(1)) =>
  z.array(item).default([]).meta({ value }).describe(description);
export const optional = (value: string, description: string) =>
  z.string().min(1).optional().meta({ value }).describe(description);
export const flag = (description: string) => z.boolean().default(false).describe(description);

export const rootFields = () => ({
  configRoot: optional(
    'folder',
    'where repos.txt and fleet.yaml are; ~/.config/codegenie by default',
  ),
  codeRoot: optional('folder', 'where the clones are; ~/code by default'),
});

export const repositoryFields = () => ({
  org: list('owner', "only these owners' repositories"),
  repo: list('glob', 'only these repositories, by name or by owner/name'),
  filter: z.string().min(1).optional().describe('a filter of fleet.yaml'),
});

export const checkFields = () => ({
  require: list('check', 'also ask these checks'),
  skipCheck: list('check', 'do not ask these checks; the run logs that, and exits 4'),
  listChecks: flag('list the checks, and run nothing'),
});

/** Of every command that goes through pull requests. */
export const sweepFields = () => ({
  ...rootFields(),
  ...repositoryFields(),
  author: list(
    'login',
    "only these authors' pull requests; your own by default, and '*' for all",
    loginSchema,
  ),
  base: list('branch', 'only pull requests into these branches'),
  mergeableState: list('state', 'only those in these states, such as BEHIND', mergeStateSchema),
  ...checkFields(),
  refreshOrgMembers: flag('fetch the members, even if cached'),
});

export const applyField = () => ({
  apply: flag('make the changes; without it, only say what they are'),
});

export const agentFields = (aboutPrompt: string) => ({
  prompt: optional('file', aboutPrompt),
  agent: optional('name', 'claude, codex, copilot, cursor, gemini, or one of fleet.yaml'),
  model: optional('name', 'the model for the agent to use'),
  timeout: timeoutSchema.optional().describe('how many seconds an agent may take; 1800 by default'),
});
