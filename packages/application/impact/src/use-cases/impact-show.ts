import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import type { ImpactPorts } from '../ports.ts';
import { savedReports } from '../report/saved.ts';
import { reportSchema } from '../report/schema.ts';

export const impactShow = defineUseCase({
  command: 'impact show',
  summary: 'show a saved report',
  input: z.strictObject({
    id: z.string().min(1).optional().describe('its id; the latest by default'),
  }),
  positional: ['id'],
  output: reportSchema,
  run: async ({ id }, ports: ImpactPorts) => savedReports(ports).load(id),
});
