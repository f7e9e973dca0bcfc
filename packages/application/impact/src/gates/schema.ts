import { GATES, SEVERITIES } from '@codegenie/contracts';
import * as z from 'zod';
import { reportSchema } from '../report/schema.ts';

export const gatesSchema = z.lazy(() =>
  z.object({
    passed: z.boolean().describe('Whether no flag is critical.'),
    input: reportSchema.unwrap().shape.input,
    changedFiles: z.array(z.string()),
    flags: z.array(
      z.object({
        gate: z.enum(GATES),
        severity: z.enum(SEVERITIES),
        symbol: z.string().describe('The id of a symbol, or the path of a file.'),
        message: z.string(),
        path: z.string(),
        line: z.int().describe('After the change. For what is deleted, where it was.'),
      }),
    ),
    gatesOff: z.array(z.enum(GATES)).describe('Those that the settings turn off.'),
    limits: z.array(z.string()).describe('What could not be told, in sentences.'),
    sarif: z.record(z.string(), z.unknown()).optional().describe('The same as a SARIF log.'),
  }),
);

export type GatesResult = z.output<typeof gatesSchema>;
export type Flag = GatesResult['flags'][number];
