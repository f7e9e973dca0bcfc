import * as z from 'zod';
import type { ClientEvent } from './payload.ts';

/** It has no field that could block, allow or stop anything. */
export const replySchema = z.lazy(() =>
  z.strictObject({
    hookSpecificOutput: z
      .object({ hookEventName: z.string(), additionalContext: z.string() })
      .optional(),
    additional_context: z.string().optional().describe('The same, for Cursor.'),
    additionalContext: z.string().optional().describe('The same, for Copilot.'),
    systemMessage: z.string().optional().describe("The hook's own failure, for the user."),
  }),
);

export type Reply = z.output<typeof replySchema>;

export function contextReply({ name, dialect }: ClientEvent, lines: readonly string[]): Reply {
  if (lines.length === 0) return {};
  const additionalContext = `codegenie: ${lines.join('\n')}`;
  switch (dialect) {
    case 'claude':
      return { hookSpecificOutput: { hookEventName: name, additionalContext } };
    case 'copilot':
      return { additionalContext };
    case 'cursor':
      return { additional_context: additionalContext };
  }
}

export function failureReply(message: string): Reply {
  return { systemMessage: `codegenie's hook did nothing: ${message}` };
}
