import type { ToolSource } from '@codegenie/agent-model';
import { CodegenieError, messageOf, unlessAborted } from '@codegenie/contracts';
import { type Environment, type RunningServer, startNamedServer } from '@codegenie/exec/servers';
import {
  type CallToolResult,
  Client,
  type JsonSchemaType,
  ReadBuffer,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';

/* Judgments. */
const START_MS = 30_000;
const CALL_MS = 300_000;
const LAST_WORDS_LENGTH = 1000;
const MAX_REPLY_MEGABYTES = 10;

export interface ServerLaunch {
  readonly name: string;
  readonly command: readonly string[];
  readonly cwd: string;
  /** The user's own, and the names of those that the server gets. */
  readonly env: Environment;
  readonly inherited: readonly string[];
}

export interface Connection extends ToolSource {
  /** How the server has ended, if it has. */
  ending(): Promise<string | undefined>;
  close(): Promise<void>;
}

export function connect({ command, ...place }: ServerLaunch, onEnd: () => void): Connection {
  const server = startNamedServer(command, place);
  const client = new Client({ name: 'codegenie', version: '1' });
  const validator = new AjvJsonSchemaValidator();
  let ending: string | undefined;
  server.ended.then(({ how, stderr }) => {
    ending ??= `${how}. ${stderr.trim().slice(-LAST_WORDS_LENGTH)}`.trim();
    onEnd();
    // What it has started may still run.
    return server.stop();
  });
  // Which call it answers is lost with it, so only the server's end keeps that from waiting in vain.
  const onTooLarge = (): void => {
    ending ??= `sent a reply of more than ${MAX_REPLY_MEGABYTES} MB, and was stopped. Ask for less.`;
    void server.stop();
  };
  const ready = client.connect(transportOf(server, onTooLarge), { timeout: START_MS });
  const listed = ready.then(() => client.listTools(undefined, { timeout: START_MS }));
  listed.catch(() => server.stop());

  return {
    tools: async (signal) =>
      (await unlessAborted(listed, signal)).tools.map(
        ({ name, description = '', inputSchema, annotations }) => ({
          name,
          description,
          input: inputSchema,
          isReadOnly: annotations?.readOnlyHint === true,
        }),
      ),
    async call(name, input, signal) {
      const schema = (await listed).tools.find((tool) => tool.name === name)?.inputSchema ?? {};
      const { valid, errorMessage } = validator.getValidator(schema as JsonSchemaType)(input);
      if (!valid)
        throw new CodegenieError(
          'invalid_input',
          `The input does not fit ${name}: ${errorMessage}`,
        );
      const result = await client.callTool(
        { name, arguments: input },
        { signal, timeout: CALL_MS },
      );
      return { content: textOf(result), isError: result.isError === true };
    },
    ending: async () => ending,
    close: () => server.stop(() => server.input.end()),
  };
}

/** The client's own would start the server outside `exec`, and leave its children running. */
function transportOf({ input, output, ended }: RunningServer, onTooLarge: () => void): Transport {
  const buffer = new ReadBuffer({ maxBufferSize: MAX_REPLY_MEGABYTES * 2 ** 20 });
  const transport: Transport = {
    async start() {
      output.on('data', (bytes: Buffer) => {
        try {
          buffer.append(bytes);
        } catch {
          return onTooLarge();
        }
        try {
          for (let message = buffer.readMessage(); message; message = buffer.readMessage())
            transport.onmessage?.(message);
        } catch (error) {
          transport.onerror?.(new Error(messageOf(error)));
        }
      });
      ended.then(() => transport.onclose?.());
    },
    async send(message) {
      input.write(serializeMessage(message));
    },
    async close() {
      input.end();
    },
  };
  return transport;
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === 'text') return part.text;
    if (part.type === 'resource_link') return part.uri;
    if (part.type === 'resource' && 'text' in part.resource) return part.resource.text;
    return `[Content of the type ${part.type} is left out.]`;
  });
  return parts.join('\n') || JSON.stringify(structuredContent ?? 'Done.');
}
