import * as z from 'zod';
import type { Source } from '../source.ts';
import { withoutEmpty } from '../without-empty.ts';
import { compose } from './compose.ts';
import { dockerfiles } from './dockerfile.ts';
import { helm } from './helm.ts';
import { kubernetes } from './kubernetes.ts';
import { kustomize } from './kustomize.ts';
import { platforms } from './platforms.ts';
import { terraform } from './terraform.ts';

/** By the name of the list that each adds to the facts. */
const formats = { dockerfiles, compose, kubernetes, helm, kustomize, terraform, platforms };

export type Deployment = {
  [Name in keyof typeof formats]?: z.infer<(typeof formats)[Name]['schema']>[];
};

export const deploymentFiles: readonly string[] = Object.values(formats).flatMap(
  ({ files }) => files,
);

export const deploymentSchema: z.ZodType<Deployment> = z.object(
  Object.fromEntries(
    Object.entries(formats).map(([name, { schema }]) => [name, z.array(schema).optional()]),
  ),
);

export async function readDeployment(
  source: Source,
): Promise<{ facts: Deployment; details: Record<string, unknown> }> {
  const facts: Record<string, unknown> = {};
  const details: Record<string, unknown> = {};
  for (const [name, format] of Object.entries(formats)) {
    const found = await source.guard<{ facts: unknown; details?: unknown }>(name, () =>
      format.read(source),
    );
    facts[name] = found?.facts;
    details[name] = found?.details;
  }
  return { facts: withoutEmpty(facts), details: withoutEmpty(details) };
}
