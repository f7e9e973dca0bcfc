import { posix } from 'node:path';
import { CodegenieError, recordIn } from '@codegenie/contracts';
import * as z from 'zod';
import type { Occasion } from '../hooks/events.ts';

/* Claude Code's hook input, which Codex, Cursor and VS Code follow with names of their own. */

/** A field of another shape belongs to some other tool, and is passed over. */
const loose = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const text = loose(z.string());

const payloadSchema = z.object({
  hook_event_name: text,
  hookEventName: text,
  session_id: text,
  sessionId: text,
  conversation_id: text,
  agent_id: text,
  cwd: text,
  workspace_roots: loose(z.array(z.string())),
  prompt: text,
  error: text,
  tool_name: text,
  tool_result: z.unknown().optional(),
  tool_input: loose(
    z.object({
      file_path: text,
      filePath: text,
      path: text,
      files: loose(z.array(z.string())),
      replacements: loose(z.array(z.object({ filePath: z.string() }))),
      command: text,
      input: text,
    }),
  ),
});

type Payload = z.output<typeof payloadSchema>;

const EDITING_TOOLS = new Set([
  ...['Edit', 'MultiEdit', 'Write', 'Delete', 'apply_patch', 'editFiles', 'create_file'],
  ...['insert_edit_into_file', 'replace_string_in_file', 'multi_replace_string_in_file'],
  ...['edit', 'create'],
]);
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)/gm;

/** A judgment: the start of a long prompt says enough. */
const MAX_TASK_LENGTH = 20_000;

/** Whose form a reply takes. Codex and VS Code's local agent take Claude Code's. */
export type Dialect = 'claude' | 'copilot' | 'cursor';

export interface ClientEvent {
  /** The client's own name for it. */
  readonly name: string;
  readonly dialect: Dialect;
  /** Where the agent works. */
  readonly folder: string | undefined;
  /** Tells one agent's conversation from another's. */
  readonly listener: string;
  /** Undefined if there is nothing to say about it. */
  readonly occasion: Occasion | undefined;
}

export function readPayload(json: string): ClientEvent {
  const payload = parse(json);
  const name = payload.hook_event_name ?? payload.hookEventName;
  if (!name) throw notAPayload('has no hook_event_name');
  const { session_id, sessionId, conversation_id, agent_id } = payload;
  const folder = payload.cwd || payload.workspace_roots?.[0];
  const listener = [session_id ?? sessionId ?? conversation_id, agent_id].join();
  const dialect = dialectOf(name, payload);
  return { name, dialect, folder, listener, occasion: occasionOf(name, payload, folder) };
}

function parse(json: string): Payload {
  const payload = recordIn(json, payloadSchema);
  if (!payload) throw notAPayload(json.trim() === '' ? 'is empty' : 'is not a JSON object');
  return payload;
}

function notAPayload(cause: string): CodegenieError {
  return new CodegenieError(
    'invalid_input',
    `Standard input ${cause}. Give a client's hook JSON there, or give --event.`,
  );
}

/** Only Cursor starts an event's name in lower case, and only Copilot says `tool_result` for `tool_response`. */
function dialectOf(name: string, { tool_result }: Payload): Dialect {
  if (/^[a-z]/.test(name)) return 'cursor';
  return tool_result === undefined ? 'claude' : 'copilot';
}

function occasionOf(name: string, payload: Payload, folder = '.'): Occasion | undefined {
  const { prompt = '', error, tool_name, tool_input } = payload;
  const files = editedBy(payload).map((path) =>
    /^(?:[A-Za-z]:)?[/\\]/.test(path) ? path : posix.join(folder, path),
  );
  switch (name) {
    case 'UserPromptSubmit':
      return { event: 'task.started', goal: prompt.trim().slice(0, MAX_TASK_LENGTH), files: [] };
    case 'PreToolUse':
      return files.length > 0 ? { event: 'files.pre_edit', files } : undefined;
    case 'PostToolUse':
    case 'postToolUse':
      return files.length > 0 ? { event: 'files.changed', files } : undefined;
    case 'PostToolUseFailure':
      return tool_name === 'Bash' || tool_name === 'PowerShell'
        ? { event: 'command.failed', files: [], command: tool_input?.command, log: error }
        : undefined;
    default:
      return undefined;
  }
}

/** VS Code calls a hook for every tool, whatever its matcher says. */
function editedBy({ tool_name = '', tool_input }: Payload): string[] {
  if (!EDITING_TOOLS.has(tool_name) || !tool_input) return [];
  const { file_path, filePath, path, files = [], replacements = [], command, input } = tool_input;
  const patched = Array.from((command ?? input ?? '').matchAll(PATCHED_FILE), ([, file]) => file);
  return [
    file_path,
    filePath,
    path,
    ...files,
    ...replacements.map((each) => each.filePath),
    ...patched,
  ].flatMap((file) => file || []);
}
