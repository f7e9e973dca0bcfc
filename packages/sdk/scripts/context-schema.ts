import { repoContextSchema, sectionSchema } from '@codegenie/gather';
import { builtinProbes } from '@codegenie/probes';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import * as z from 'zod';

export const VALIDATOR_TYPES = `export declare const validate: {
  (data: unknown): boolean;
  errors?: { instancePath: string; message?: string }[] | null;
};
`;

/** The envelope, in which the facts of each built-in probe refer to that probe's own schema. */
export function contextJsonSchema(): object {
  const { $schema, properties, ...envelope } = z.toJSONSchema(repoContextSchema);
  const partOf = (schema: z.ZodType): object => ({ ...z.toJSONSchema(schema), $schema: undefined });
  const section = { $ref: '#/$defs/section' };
  const probes = builtinProbes.map(({ name }) => [
    name,
    { ...section, type: 'object', properties: { facts: { $ref: `#/$defs/${name}` } } },
  ]);
  return {
    $schema,
    title: 'repo-context.yaml',
    ...envelope,
    properties: {
      ...properties,
      probes: {
        type: 'object',
        properties: Object.fromEntries(probes),
        additionalProperties: section,
      },
    },
    $defs: {
      section: partOf(sectionSchema(z.unknown())),
      ...Object.fromEntries(builtinProbes.map(({ name, schema }) => [name, partOf(schema)])),
    },
  };
}

/** A module that needs neither ajv nor `eval` to run. */
export function validatorSource(schema: object): string {
  const ajv = new Ajv2020({
    code: { source: true, esm: true },
    messages: true,
    inlineRefs: false,
  }).addSchema(schema, 'context');
  return standalone.default(ajv, { validate: 'context' });
}
