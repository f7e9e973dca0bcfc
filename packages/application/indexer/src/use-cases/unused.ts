import { defineUseCase, isCodegenieError, pauser } from '@codegenie/contracts';
import { unusedCodeOf } from '@codegenie/graph/unused';
import * as z from 'zod';
import type { QuestionPorts } from '../ports.ts';
import { withKeptAnswer } from '../questions/kept.ts';
import { nodeSchema } from '../questions/schemas.ts';
import { unusedDependenciesOf } from '../questions/unused-dependencies.ts';
import { openSurface } from '../surface/index.ts';

export const graphUnused = defineUseCase({
  command: 'graph unused',
  summary: 'list the files, symbols and declared dependencies that nothing uses',
  input: z.strictObject({}),
  output: z.lazy(() =>
    z.object({
      files: z.array(z.object({ path: z.string(), lines: z.int() })),
      symbols: z
        .array(
          nodeSchema.unwrap().extend({
            exportedAt: z
              .array(z.object({ path: z.string(), line: z.int() }))
              .describe('The places that pass it on, and that have to go with it.'),
          }),
        )
        .describe('Less those that lie in an unused file or symbol.'),
      dependencies: z.array(
        z.object({ ecosystem: z.string(), name: z.string(), manifest: z.string() }),
      ),
    }),
  ),
  run: (input, ports: QuestionPorts, signal) =>
    withKeptAnswer(['unused', input], ports, signal, async (current) => {
      const pause = pauser(signal);
      const textOf = async (path: string): Promise<string> => {
        await pause();
        return current.tree.readText(path).catch((error: unknown) => {
          if (isCodegenieError(error, 'unreadable_file')) return '';
          throw error;
        });
      };
      const code = await unusedCodeOf(current.graph, await openSurface(current), textOf);
      const files = [];
      for (const path of code.files)
        files.push({ path, lines: (await textOf(path)).trimEnd().split('\n').length });
      return {
        files,
        symbols: code.symbols,
        dependencies: await unusedDependenciesOf(current, textOf),
      };
    }),
});
