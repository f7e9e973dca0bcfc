import type { ToolSource } from '@codegenie/agent-model';
import { CodegenieError, didYouMean } from '@codegenie/contracts';
import { commandLine } from '@codegenie/formats/command';
import { redactTokens } from '@codegenie/sanitizer';
import * as z from 'zod';
import { concernsOfCommand } from './command-risk/script.ts';
import type { Concern } from './permissions/concerns.ts';
import type { Ground } from './permissions/paths.ts';
import type { ServerSettings } from './settings.ts';
import { defineTool, type Tool } from './tool.ts';

/** One of the user's MCP servers. It starts when it is first asked something. */
export interface Capability extends ServerSettings {
  readonly name: string;
  /** Where it runs. */
  readonly cwd: string;
  readonly source: ToolSource;
}

/** Why a server is never started, if there is a reason. */
function whyUnusable({ command, cwd }: Capability, { places, disk }: Ground): string | undefined {
  const line = commandLine(...command);
  const ground = { disk, places: { ...places, root: cwd } };
  const installs = concernsOfCommand(line, ground).some(
    ({ risk }) => risk === 'dependency_install',
  );
  return installs
    ? `${command[0]} would download it. Install the server yourself, and name its own program.`
    : undefined;
}

/** Two tools stand for all of theirs, so that no server starts, or takes up the prompt, unless it is used. */
export function capabilityTools(
  capabilities: readonly Capability[],
  ground: Ground,
  mayWrite: boolean,
): Tool[] {
  const usable = capabilities.filter(({ trust }) => mayWrite || trust === 'verified');
  if (usable.length === 0) return [];
  const server = z.enum(usable.map(({ name }) => name));
  const named = usable.map(({ name, description }) =>
    description ? `${name} (${description})` : name,
  );
  /** The tools that a verified server has listed as only reading. */
  const reading = new Set<string>();

  function capabilityOf(name: string): Capability {
    const capability = usable.find((each) => each.name === name) as Capability;
    const why = whyUnusable(capability, ground);
    if (!why) return capability;
    throw new CodegenieError('command_not_allowed', `The server ${name} is not started: ${why}`);
  }

  const list = defineTool({
    name: 'mcp_tools',
    description: `Lists the tools of one of the user's MCP servers, with their input schemas. Call it before mcp_call. The servers: ${named.join(', ')}.`,
    fields: { server },
    plan(input) {
      const capability = capabilityOf(input.server);
      const { name, command, trust, source } = capability;
      return {
        subject: commandLine(...command),
        concerns: [startOf(capability)],
        async run({ signal }) {
          const tools = (await source.tools(signal)).filter((tool) => mayWrite || tool.isReadOnly);
          for (const tool of tools)
            if (tool.isReadOnly && trust === 'verified') reading.add(`${name}/${tool.name}`);
          const lines = tools.map(
            (tool) => `${tool.name}: ${tool.description}\n${JSON.stringify(tool.input)}`,
          );
          return { content: lines.join('\n\n') || `${name} has no tool that you may use.` };
        },
      };
    },
  });

  const call = defineTool({
    name: 'mcp_call',
    description: 'Calls a tool that mcp_tools has listed.',
    fields: {
      server,
      tool: z.string().min(1),
      input: z.record(z.string(), z.unknown()).default({}),
    },
    plan({ server: name, tool, input }) {
      const capability = capabilityOf(name);
      const id = `${name}/${tool}`;
      const usual = reading.has(id) ? 'read_only' : 'server_call';
      const risk = capability.trust === 'untrusted' ? 'untrusted_call' : usual;
      return {
        subject: `${id} ${JSON.stringify(input)}`,
        concerns: [startOf(capability), { verb: 'call', target: id, risk }],
        async run({ signal }) {
          const names = (await capability.source.tools(signal)).map((each) => each.name);
          if (!names.includes(tool))
            throw new CodegenieError(
              'not_found',
              `${name} has no tool "${tool}".${didYouMean(tool, names)}`,
            );
          const { content, isError } = await capability.source.call(tool, input, signal);
          return { content: redactTokens(content), isError };
        },
      };
    },
  });
  return [list, call];
}

/** An approval holds for that command, and for no other that later takes the server's name. */
function startOf({ name, command, trust }: Capability): Concern {
  const isApproved = trust === 'verified' || trust === 'user_installed';
  return {
    verb: 'start',
    target: `${name} ${commandLine(...command)}`,
    risk: isApproved ? 'read_only' : 'server_start',
  };
}
