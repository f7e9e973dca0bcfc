import type { Readable, Writable } from 'node:stream';
import { serve } from '@codegenie/mcp';
import { EXIT } from '../exit-codes.ts';
import { overridesOf } from '../overrides.ts';
import type { ServingAgents } from '../program.ts';
import { reporterOn } from '../reporter.ts';
import type { Terminal } from '../terminal.ts';

export async function serveAgents(
  { root, tools, allow = [], set = [], verbose }: ServingAgents,
  { stdin, stdout, stderr, env }: Terminal,
  signal: AbortSignal,
): Promise<number> {
  const streams = { input: stdin as Readable, output: stdout as Writable };
  const onEvent = await reporterOn(stderr, verbose);
  await serve(
    { root, env, config: await overridesOf(set), onEvent, tools, allow, ...streams },
    signal,
  );
  return EXIT.ok;
}
