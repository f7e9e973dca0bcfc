import { repoContextSchema, sectionSchema } from '@codegenie/gather';
import { builtinProbes } from '@codegenie/probes';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import * as z from 'zod';

export const VALIDATOR_TYPES = `export const validate: {
  (data: unknown): boolean;
  errors?: { instancePath: string; message?: string }[] | null;
};
`;

/** The envelope, in which each built-in probe's section refers to that probe's own schema. */
export function contextJsonSchema(): object {
  const metadata = z.registry<{ id?: string; description?: string }>();
  const sections = builtinProbes.map(({ name, schema }) => {
    metadata.add(schema, { id: name });
    return [name, sectionSchema(schema).optional()];
  });
  const probes = z.object(Object.fromEntries(sections)).catchall(sectionSchema(z.unknown()));
  return z.toJSONSchema(repoContextSchema.extend({ probes }), { metadata });
}

/** A module that needs neither ajv nor `eval` to run. */
export function validatorSource(schema: object): string {
  const ajv = new Ajv2020({ code: { source: true, esm: true } }).addSchema(schema, 'context');
  return standalone.default(ajv, { validate: 'context' });
}
