import { defineUseCase } from '@codegenie/contracts';
import { callCycles, importCycles, packageCycles } from '@codegenie/graph/algorithms';
import * as z from 'zod';
import type { QuestionPorts } from '../ports.ts';
import { withKeptAnswer } from '../questions/kept.ts';

const FINDERS = { files: importCycles, packages: packageCycles, calls: callCycles };
const amongSchema = z.enum(['files', 'packages', 'calls']);

export const graphCycles = defineUseCase({
  command: 'graph cycles',
  summary: 'list the cycles of imports, each with a shortest loop',
  input: z.strictObject({
    among: amongSchema.default('files').describe('what the cycles are made of'),
    typeOnly: z
      .boolean()
      .default(false)
      .describe('count imports that are marked as for types only'),
    deferred: z
      .boolean()
      .default(false)
      .describe('count imports that are dynamic, in a function, or under a test for __main__'),
    tests: z.boolean().default(true).describe('leave out test code'),
  }),
  output: z.lazy(() =>
    z.object({
      among: amongSchema,
      typeOnly: z.boolean(),
      deferred: z.boolean(),
      tests: z.boolean(),
      cycles: z.array(
        z.object({
          size: z.int(),
          members: z.array(z.string()).describe('Each of them leads to every other.'),
          loop: z.array(
            z.object({ from: z.string(), to: z.string(), path: z.string(), line: z.int() }),
          ),
        }),
      ),
    }),
  ),
  run: (input, ports: QuestionPorts, signal) =>
    withKeptAnswer(['cycles', input], ports, signal, ({ graph }) => ({
      ...input,
      cycles: FINDERS[input.among](graph, input),
    })),
});
