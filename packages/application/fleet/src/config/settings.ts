import type { SettingsShape } from '@codegenie/contracts';
import { agentSchema } from '@codegenie/contracts/agent-settings';
import * as z from 'zod';
import { filterSchema } from './filter.ts';
import { loginSchema } from './logins.ts';
import { type CheckNames, policySchemaOf } from './policy.ts';
import { isSlug, OWNER } from './slugs.ts';

/** A key whose lines are all commented out is null. */
const section = <Schema extends z.ZodType>(schema: Schema, empty: object = {}) =>
  z.preprocess((value) => value ?? empty, schema).prefault(empty);
const names = section(z.array(loginSchema), []);

const github = z.strictObject({
  host: z
    .string()
    .regex(/^[\w.-]+(:\d+)?$/, 'Give a host name, such as github.example.com.')
    .optional(),
  api_url: z.url({ protocol: /^https?$/ }).optional(),
});

const humans = z.strictObject({
  org: z.string().regex(OWNER, 'Give the login of an organization.').nullish(),
  cache_ttl_hours: z.number().min(0).default(168),
  exceptions: names,
  always_human: names,
});

const denied = z
  .string()
  .refine(
    (glob) => isSlug(glob.replace(/[*?]/g, 'x')),
    'Give owner/name, in which * and ? may stand.',
  );

function schemasOf(checks: CheckNames) {
  const policy = policySchemaOf(checks);
  const defaults = policy.extend({ retain_runs: z.int().min(1).default(30) });
  const override = policy.extend({ path: z.string().min(1).optional() });
  const settings = z.strictObject({
    version: z
      .literal(1, 'Write 1, with no quotes. A later version needs a later codegenie.')
      .default(1),
    github: section(github),
    code_root: z.string().min(1).optional(),
    worktree_root: z.string().min(1).optional(),
    defaults: section(defaults),
    repos: section(z.record(z.string(), section(override))),
    deny_list: section(z.array(denied), []),
    humans: section(humans),
    bots: names,
    filters: section(z.record(z.string(), section(filterSchema))),
    default_agent: z.string().min(1).optional(),
    agents: section(z.record(z.string(), agentSchema)),
  });
  return { settings, defaults, override };
}

export type Settings = z.output<ReturnType<typeof schemasOf>['settings']>;

export function settingsShapeOf(checks: CheckNames): SettingsShape<Settings> {
  const { settings, defaults, override } = schemasOf(checks);
  const sections: Record<PropertyKey, z.ZodObject> = {
    github,
    defaults,
    humans,
    repos: override,
    filters: filterSchema,
    agents: agentSchema,
  };
  return {
    schema: settings,
    namesAt: ([first = '']) => Object.keys((sections[first] ?? settings).shape),
  };
}
