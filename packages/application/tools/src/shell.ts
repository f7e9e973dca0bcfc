import type { RunShell } from '@codegenie/contracts';
import * as z from 'zod';
import { concernsOfBorrowed } from './command-risk/borrowed.ts';
import { concernsOfCommand } from './command-risk/script.ts';
import { diagnosticsOf } from './diagnostics/index.ts';
import type { Concern } from './permissions/concerns.ts';
import { type Bench, defineTool, plainText, type Tool } from './tool.ts';

/* Judgments. The longest is as long as a worker may take. */
const DEFAULT_SECONDS = 300;
const MAX_SECONDS = 1800;
/** Linux takes no argument of 128 KB or more. */
const MAX_LENGTH = 32_000;

export function shellTool(bench: Bench, runShell: RunShell, mayWrite: boolean): Tool {
  const { root } = bench.places;
  const use = mayWrite
    ? 'Use it to build, test and run git; use the other tools to read and change files.'
    : 'You may run only commands that read, such as git diff and git log.';
  function concernsOf(line: string): Concern[] {
    const own = concernsOfCommand(line, bench);
    return [...own, ...concernsOfBorrowed(own, bench)];
  }
  return defineTool({
    name: 'shell',
    description: `Runs a bash command in the project's root, with no terminal and no input. Each call starts anew, and whatever it leaves running is ended. ${use}`,
    fields: {
      command: plainText.min(1).max(MAX_LENGTH),
      timeoutSeconds: z.number().positive().max(MAX_SECONDS).default(DEFAULT_SECONDS),
    },
    plan: ({ command: line, timeoutSeconds }) => ({
      subject: line,
      concerns: concernsOf(line),
      async run(running) {
        const result = await runShell(line, { cwd: root, timeoutSeconds, ...running });
        const { output, exitCode, failure } = result;
        const told = [output.trimEnd(), failure && `[The command ${failure}.]`].filter(Boolean);
        return {
          content: told.join('\n') || '[No output.]',
          isError: failure !== undefined,
          command: { line, exitCode, diagnostics: diagnosticsOf(output, root, bench.hasher) },
        };
      },
    }),
  });
}
