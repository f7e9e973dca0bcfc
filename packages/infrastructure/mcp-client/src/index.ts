import type { ToolSource } from '@codegenie/agent-model';
import { CodegenieError, isCodegenieError, messageOf, throwIfAborted } from '@codegenie/contracts';
import type { Connection, ServerLaunch } from './connection.ts';

export interface McpServer extends ToolSource {
  close(): Promise<void>;
}

/** The server starts with the first question, and again with the next after it has ended. */
export function openMcpServer(launch: ServerLaunch): McpServer {
  let current: Promise<Connection> | undefined;

  function connected(): Promise<Connection> {
    current ??= import('./connection.ts').then(({ connect }) =>
      connect(launch, () => {
        current = undefined;
      }),
    );
    return current;
  }

  async function using<Result>(
    signal: AbortSignal,
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result> {
    const connection = await connected();
    try {
      return await work(connection);
    } catch (cause) {
      throwIfAborted(signal);
      if (isCodegenieError(cause)) throw cause;
      const problem = (await connection.ending()) ?? `failed: ${messageOf(cause)}`;
      throw new CodegenieError('command_failed', `The server ${launch.name} ${problem}`, { cause });
    }
  }

  return {
    tools: (signal) => using(signal, (connection) => connection.tools(signal)),
    call: (name, input, signal) =>
      using(signal, (connection) => connection.call(name, input, signal)),
    close: async () => (await current)?.close(),
  };
}
