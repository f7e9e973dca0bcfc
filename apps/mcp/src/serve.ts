import type { Readable, Writable } from 'node:stream';
import type { CodegenieOptions } from '@codegenie/sdk';
import { whenAborted } from '@codegenie/sdk/serving';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { Repositories } from './repositories.ts';
import { type Choice, createServer } from './server.ts';

export interface ServeOptions extends CodegenieOptions {
  readonly tools: Choice;
  /** More folders in which a call may name paths, beside the root and its worktrees. */
  readonly allow: readonly string[];
  readonly input: Readable;
  readonly output: Writable;
}

/** Settles when the client has gone, or the signal is aborted. Calls that are under way are then cancelled. */
export async function serve(options: ServeOptions, signal: AbortSignal): Promise<void> {
  const { input, output, tools, allow, ...forSdk } = options;
  const repositories = new Repositories(forSdk, allow);
  const handle = serveStdio(() => createServer(repositories, tools), {
    transport: new StdioServerTransport(input, output),
  });
  await new Promise((end) => {
    for (const event of ['end', 'close']) input.once(event, end);
    output.once('error', end);
    whenAborted(signal).then(end);
  });
  await handle.close();
  input.destroy();
}
