import { version } from '@codegenie/sdk/catalog';
import { lazy } from '@codegenie/sdk/serving';
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { answerCall } from './answering.ts';
import { listed } from './arguments.ts';
import { reportProgress } from './progress.ts';
import { Cursors } from './reply/cursors.ts';
import type { Repositories } from './repositories.ts';
import type { Tool } from './tool.ts';

const INSTRUCTIONS =
  'codegenie answers from a resolved graph of this repository, which is brought up to date at each call. Start a task with task_context, and end it with changes. Use grep for exact text and patterns.';

export type Choice = 'default' | 'all';

/** The lower-level server, so that bad arguments get a reason code too. It reads nothing of a repository until a tool is called. */
export function createServer(repositories: Repositories, choice: Choice): Server {
  const server = new Server(
    { name: 'codegenie', version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  const cursors = new Cursors();
  const tools = lazy(() => loadTools(choice, () => server.getNegotiatedProtocolVersion()));

  server.setRequestHandler('tools/list', async () => ({ tools: (await tools()).map(listed) }));
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const tool = (await tools()).find(({ name }) => name === params.name);
    if (!tool)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `No tool is named ${params.name}.`);
    return server.projectCallToolResult(
      await answer(tool, params.arguments ?? {}, context),
      undefined,
    );
  });

  async function answer(
    tool: Tool,
    given: Record<string, unknown>,
    context: ServerContext,
  ): Promise<CallToolResult> {
    const { onEvent, stop } = reportProgress(context, repositories.onEvent);
    try {
      return await answerCall(tool, given, {
        repositories,
        cursors,
        onEvent,
        signal: context.mcpReq.signal,
      });
    } finally {
      stop();
    }
  }
  return server;
}

async function loadTools(choice: Choice, protocol: () => string | undefined): Promise<Tool[]> {
  const own = await (await import('./tools/index.ts')).defaultTools();
  if (choice === 'default') return own;
  return [
    ...own,
    ...(await (await import('./pipeline/index.ts')).pipelineTools(protocol, own.length)),
  ];
}
