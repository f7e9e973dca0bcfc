import { CONTEXT_FOLDER, CodegenieError, defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { CONTEXT_FILE } from '../artifact/repo-context.ts';
import type { GatherPorts } from '../ports.ts';

export const auditVerify = defineUseCase({
  command: 'audit verify',
  summary: 'check that what each recorded run wrote is unchanged',
  input: z.strictObject({}),
  output: z.object({
    ok: z.boolean(),
    runs: z.int(),
    mismatches: z.array(z.object({ path: z.string(), problem: z.string() })),
  }),
  async run(_, { auditLog }: Pick<GatherPorts, 'auditLog'>) {
    const { runs, problems } = auditLog.verify(CONTEXT_FILE);
    if (runs === 0 && problems.length === 0) {
      throw new CodegenieError('not_found', 'No run is recorded here. Run "codegenie gather".');
    }
    const mismatches = problems.map(({ path, problem }) => ({
      path: `${CONTEXT_FOLDER}/${path}`,
      problem,
    }));
    return { ok: mismatches.length === 0, runs, mismatches };
  },
});
