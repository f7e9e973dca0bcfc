import { CodegenieError, defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { dispatch } from '../hooks/dispatch.ts';
import { EVENTS } from '../hooks/events.ts';
import { runSchema } from '../hooks/run.ts';
import { loadTriggers } from '../hooks/triggers.ts';
import type { HookPorts } from '../ports.ts';
import { answerClient } from '../protocol/answer.ts';
import { replySchema } from '../protocol/reply.ts';
import { occasionFields } from './fields.ts';

export const agentHook = defineUseCase({
  command: 'agent hook',
  summary: "answer an event of an agent's work, or a client's hook JSON on standard input",
  input: z
    .strictObject({
      event: z.enum(EVENTS).optional().describe('what has happened'),
      ...occasionFields(),
      command: z
        .string()
        .meta({ value: 'text' })
        .optional()
        .describe('the command that the agent ran'),
      log: z.string().meta({ value: 'text' }).optional().describe('what that command printed'),
      logFile: z
        .string()
        .min(1)
        .meta({ value: 'file' })
        .optional()
        .describe('a file that has the log; - is standard input'),
      execute: z.boolean().default(false).describe('run the recommended analyses, in this process'),
    })
    .refine(({ log, logFile }) => log === undefined || logFile === undefined, {
      error: 'Give --log or --log-file, not both.',
    }),
  output: z.lazy(() =>
    z.union([
      runSchema
        .unwrap()
        .extend({ defaultJson: z.boolean().describe("The triggers file's setting.") }),
      replySchema,
    ]),
  ),
  async run({ event, execute, logFile, ...told }, ports: HookPorts, signal) {
    if (event === undefined) {
      if (told.files.length > 0 || told.goal || told.command || told.log || logFile)
        throw new CodegenieError('invalid_input', `Give --event: ${EVENTS.join(', ')}.`);
      return answerClient(await ports.readNamedFile('-'), ports, signal);
    }
    const log = logFile === undefined ? told.log : await ports.readNamedFile(logFile);
    const triggers = await loadTriggers(ports);
    const mode = execute ? 'execute' : 'dry-run';
    const run = await dispatch({ event, ...told, log }, mode, triggers, ports, signal);
    return { ...run, defaultJson: triggers.defaultJson };
  },
});
