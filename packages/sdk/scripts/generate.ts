import { writeFileSync } from 'node:fs';
import { contextJsonSchema, VALIDATOR_TYPES, validatorSource } from './context-schema.ts';
import { describeCommands } from './describe-commands.ts';
import { describeProduct } from './describe-product.ts';

/* Derives from the zod definitions, at build time, what would be slow to derive on every run. */

const schema = contextJsonSchema();
const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const files = {
  'catalog.generated.json': json(await describeCommands()),
  'product.generated.json': json(await describeProduct()),
  'repo-context.schema.generated.json': json(schema),
  'context-validator.generated.js': validatorSource(schema),
  'context-validator.generated.d.ts': VALIDATOR_TYPES,
};

for (const [name, text] of Object.entries(files)) {
  writeFileSync(new URL(`../src/${name}`, import.meta.url), text);
}
