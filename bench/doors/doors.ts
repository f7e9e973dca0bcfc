import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { GraphTool } from '../graph-tools.ts';
import { runQuietly } from '../measure.ts';
import type { Asking } from './features.ts';

/** A way to ask about one copy of a repository. A server stays open from one question to the next. */
export interface Door {
  readonly root: string;
  /** Undefined if it lacks the feature. What it returns throws if no answer is given. */
  readonly asker: (asking: Asking, isAfterEdit: boolean) => (() => unknown) | undefined;
  readonly close?: () => unknown;
}

const PATIENCE_MS = 600_000;

export function commandLine({ root, command }: GraphTool): Door {
  return {
    root,
    asker:
      ({ cli }) =>
      () =>
        runQuietly({ ...command(...cli, '--json'), isVerdict: cli[0] === 'gates' }),
  };
}

/** It does not look for edits, so it is told to build after each. */
export function peerLine({ root, command, refresh }: GraphTool): Door {
  return {
    root,
    asker: ({ peer }, isAfterEdit) =>
      peer &&
      (() => [...(isAfterEdit ? refresh : []), command(...peer, '--json')].forEach(runQuietly)),
  };
}

export async function openLibrary(root: string): Promise<Door> {
  const child = fork(new URL('library-process.ts', import.meta.url), { cwd: root });
  await once(child, 'message');
  return {
    root,
    asker:
      ({ library }) =>
      async () => {
        child.send(library);
        const [failure] = await once(child, 'message');
        if (failure) throw new Error(failure);
      },
    close: () => child.kill(),
  };
}

export async function openMcp(root: string, cli: string): Promise<Door & { pid: number | null }> {
  const client = new Client({ name: 'bench', version: '1' });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [cli, 'mcp'],
    cwd: root,
  });
  await client.connect(transport);
  return {
    root,
    pid: transport.pid,
    asker: ({ mcp }) =>
      mcp &&
      (async () => {
        const call = { name: mcp[0], arguments: mcp[1] ?? {} };
        const { isError, content } = await client.callTool(call, { timeout: PATIENCE_MS });
        if (isError) throw new Error(JSON.stringify(content));
      }),
    close: () => client.close(),
  };
}

export async function openHttp(
  root: string,
  cli: string,
): Promise<Required<Door> & { url: string }> {
  const server = spawn(process.execPath, [cli, 'dashboard', '--port', '0'], { cwd: root });
  const url = String(await once(server.stdout, 'data')).trim();
  return {
    root,
    url,
    asker: ({ http }) =>
      http &&
      (async () => {
        // biome-ignore lint/style/noRestrictedGlobals: it asks the server that was just started
        const reply = await fetch(new URL(`/api/${http[0]}?${new URLSearchParams(http[1])}`, url));
        const text = await reply.text();
        if (!reply.ok) throw new Error(text);
      }),
    close: () => server.kill() && once(server, 'exit'),
  };
}
