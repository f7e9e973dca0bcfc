import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { withChange } from '../change/index.ts';
import { changeFields } from '../change/input.ts';
import { gatesOf } from '../gates/index.ts';
import { sarifOf } from '../gates/sarif.ts';
import { gatesSchema } from '../gates/schema.ts';
import type { ImpactPorts } from '../ports.ts';

export const gates = defineUseCase({
  command: 'gates',
  summary: 'check a change for auth, unsafe code, public API, broken imports and missing tests',
  input: z.strictObject({
    ...changeFields(),
    format: z
      .enum(['text', 'sarif'])
      .default('text')
      .describe('for people, or SARIF 2.1.0 for code scanning'),
  }),
  positional: ['targets'],
  output: gatesSchema,
  async run(input, ports: ImpactPorts, signal) {
    const result = await withChange(input, ports, signal, (change) => gatesOf(change, ports));
    const sarif =
      input.format === 'sarif' ? sarifOf(result.flags, ports.product.version) : undefined;
    return { ...result, sarif };
  },
});
