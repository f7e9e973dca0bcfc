import type { Codegenie, InputOf } from '@codegenie/sdk';
import { sumBy } from '@codegenie/sdk/text';
import * as z from 'zod';
import { Refusal } from '../reply/failure.ts';
import type { Call, Tool } from '../tool.ts';
import { defineGraphTool, requireSameFolder } from './graph-tool.ts';

type Language = NonNullable<InputOf<'graphBuild'>['lspLanguage']>;

/** A command only says which of our own servers is meant. */
const LANGUAGE_BY_COMMAND: ReadonlyMap<string, Language> = new Map([
  ['typescript-language-server', 'typescript'],
  ['pyright', 'python'],
  ['pyright-langserver', 'python'],
  ['rust-analyzer', 'rust'],
  ['gopls', 'go'],
]);

export const languageSchema = z
  .enum(['auto', 'typescript', 'javascript', 'python', 'go', 'rust', 'java'])
  .default('auto');

interface Request {
  readonly language: z.output<typeof languageSchema>;
  readonly lsp_command?: string | undefined;
  readonly timeout_ms?: number;
}

export const lspTool: Tool = defineGraphTool({
  name: 'lsp_resolve',
  description:
    "Asks a language server about the calls that are unresolved. A server may run the repository's build.",
  fields: {
    codebase_path: z.string().min(1).describe('the folder that was indexed'),
    language: languageSchema,
    lsp_command: z
      .string()
      .optional()
      .describe([...LANGUAGE_BY_COMMAND.keys()].join(', ')),
    timeout_ms: z.number().positive().default(30_000),
  },
  isReadOnly: false,
  isOpenWorld: true,
  reasons: { other: 'lsp_resolve_failed' },
  async ask(input, repo, call) {
    await requireSameFolder(input.codebase_path, repo, call);
    return { data: await resolveByServer(input, repo, call) };
  },
});

/** It fails if no server could answer. */
export async function resolveByServer(
  { language, lsp_command, timeout_ms }: Request,
  repo: Codegenie,
  { options }: Call,
): Promise<Record<string, unknown>> {
  const byCommand = LANGUAGE_BY_COMMAND.get(lsp_command ?? '');
  if (lsp_command && !byCommand)
    throw new Refusal(
      'lsp_command_not_allowed',
      `lsp_command is one of ${[...LANGUAGE_BY_COMMAND.keys()].join(', ')}.`,
    );
  if (language === 'java') throw new Refusal('lsp_not_found', 'No server is known for Java.');
  const lspLanguage =
    byCommand ??
    (language === 'auto' ? undefined : language === 'javascript' ? 'typescript' : language);
  const { lsp = [] } = await repo.graphBuild(
    { lsp: true, lspLanguage, lspTimeout: timeout_ms && timeout_ms / 1000 },
    options,
  );
  const total = (field: 'resolved' | 'external' | 'failed' | 'skipped'): number =>
    sumBy(lsp, (report) => report[field]);
  const [first] = lsp;
  if (
    first?.reason &&
    lsp.every(({ reason }) => reason) &&
    total('resolved') + total('external') === 0
  )
    throw new Refusal(first.reason, first.message ?? '');
  return {
    resolved_count: total('resolved'),
    failed_count: total('failed'),
    skipped_count: total('skipped'),
    servers: lsp,
  };
}
