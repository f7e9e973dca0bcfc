import { isCodegenieError } from '@codegenie/contracts';
import { commandLine } from '@codegenie/formats/command';
import type { InstallPorts } from '../ports.ts';
import { CLIENTS, type Client, type ClientName } from './clients.ts';
import type { Document } from './document.ts';
import { addHooks, handlersOf, removeHooks } from './hook-entries.ts';
import { JsonDocument } from './json-document.ts';
import { TomlDocument } from './toml-document.ts';

const SERVER_NAME = 'codegenie';
const BYTE_ORDER_MARK = /^\uFEFF?/;

export interface Wish {
  readonly client: ClientName;
  readonly remove: boolean;
  /** The words that start the command. */
  readonly program: readonly string[];
  readonly tools: string | undefined;
}

/** Undefined stands for no file. */
export interface FileChange {
  readonly path: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** The changes to a client's files. It fails before any is made if a file cannot be edited. */
export function changesFor(wish: Wish, ports: InstallPorts): FileChange[] {
  const { server, hooks } = CLIENTS[wish.client];
  const place = [server.key, SERVER_NAME];
  const editHooks = wish.remove ? removeHooks : addHooks;
  return [
    changeOf(server.file, openDocument, ports, (document) =>
      wish.remove ? document.remove(place) : document.merge(place, serverEntryOf(server, wish)),
    ),
    changeOf(hooks.file, openJson, ports, (document) =>
      editHooks(document, hooks, hookCommandOf(wish.program)),
    ),
  ].flatMap((change) => change ?? []);
}

/** What of ours a client's files have. */
export function connectionOf(
  client: ClientName,
  { projectFiles, ownCommand }: InstallPorts,
): { server: boolean; hooks: string[]; problem?: string } {
  const { server, hooks } = CLIENTS[client];
  const textOf = (path: string): string =>
    projectFiles.read(path)?.replace(BYTE_ORDER_MARK, '') ?? '';
  try {
    const document = openJson(hooks.file, textOf(hooks.file));
    return {
      server:
        openDocument(server.file, textOf(server.file)).get([server.key, SERVER_NAME]) !== undefined,
      hooks: Object.keys(document.get(['hooks']) ?? {}).filter(
        (event) => handlersOf(document, event, hookCommandOf(ownCommand)).length > 0,
      ),
    };
  } catch (error) {
    if (!isCodegenieError(error)) throw error;
    return { server: false, hooks: [], problem: error.message };
  }
}

function changeOf<Kind extends Document>(
  path: string,
  open: (path: string, text: string) => Kind,
  { projectFiles }: InstallPorts,
  edit: (document: Kind) => void,
): FileChange | undefined {
  const before = projectFiles.read(path);
  const mark = before?.match(BYTE_ORDER_MARK)?.[0] ?? '';
  const document = open(path, before?.slice(mark.length) ?? '');
  const unedited = document.text;
  edit(document);
  if (document.text === unedited) return undefined;
  const isEmpty = /^(?:\{\s*\})?$/.test(document.text.trim());
  return { path, before, after: isEmpty ? undefined : mark + document.text };
}

function serverEntryOf(
  { fields, root }: Client['server'],
  { program, tools }: Wish,
): Record<string, unknown> {
  const [command, ...words] = program;
  const options = [...(root ? ['--root', root] : []), ...(tools ? ['--tools', tools] : [])];
  return { ...fields, command, args: [...words, 'mcp', ...options] };
}

function hookCommandOf(program: readonly string[]): string {
  return commandLine(...program, 'agent', 'hook');
}

function openJson(path: string, text: string): JsonDocument {
  return new JsonDocument(path, text);
}

function openDocument(path: string, text: string): Document {
  return path.endsWith('.toml') ? new TomlDocument(path, text) : openJson(path, text);
}
