import { defineUseCase } from '@codegenie/contracts';
import { SERVED_LANGUAGES } from '@codegenie/graph/servers';
import * as z from 'zod';
import { withGraph } from '../current-graph.ts';
import { serverReportSchema } from '../overlay/report.ts';
import type { BuildPorts } from '../ports.ts';
import { overviewOf, overviewSchema } from '../questions/overview.ts';

/** A judgment: enough for a few thousand files, and a run that is cut short can be continued. */
const LSP_SECONDS = 120;
const DAY_SECONDS = 24 * 60 * 60;

const inputSchema = z
  .strictObject({
    full: z
      .boolean()
      .default(false)
      .describe("read every file afresh, and drop the language servers' answers"),
    lsp: z
      .boolean()
      .default(false)
      .describe("ask language servers about unresolved calls, which may run the repository's code"),
    lspLanguage: z.enum(SERVED_LANGUAGES).optional().describe("ask only this language's server"),
    lspTimeout: z
      .number()
      .positive()
      .max(DAY_SECONDS)
      .default(LSP_SECONDS)
      .describe('the seconds that each server gets'),
  })
  .refine(({ lsp, lspLanguage }) => lsp || lspLanguage === undefined, {
    error: '--lsp-language needs --lsp.',
  });

export const graphBuild = defineUseCase({
  command: 'graph build',
  summary: 'build the code graph, or bring it up to date',
  input: inputSchema,
  output: z.lazy(() =>
    overviewSchema().extend({
      work: z.object({ read: z.int(), linked: z.int(), removed: z.int() }).describe('In files.'),
      lsp: z
        .array(serverReportSchema())
        .optional()
        .describe('With `lsp`: each server that had calls to be asked about.'),
    }),
  ),
  run: ({ full, lsp, lspLanguage, lspTimeout }, ports: BuildPorts, signal) =>
    withGraph(
      ports,
      signal,
      async (current) => {
        const { tree, work } = current;
        if (!lsp) return { ...overviewOf(current.health()), work };
        const { askServers } = await import('../overlay/ask-servers.ts');
        const request = { language: lspLanguage, timeoutSeconds: lspTimeout, signal };
        const reports = await askServers(current, request, ports);
        const after = await withGraph(ports, signal, ({ health }) => health(), { tree });
        return { ...overviewOf(after), work, lsp: reports };
      },
      { full, dropsOverlay: full, mustSave: true },
    ),
});
