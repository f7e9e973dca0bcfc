import { type Block, lengthWithin, type Message, type ModelRequest } from '@codegenie/agent-model';
import { figure, withoutMiddle } from '@codegenie/contracts';
import { type Entry, type History, interrupted } from './history.ts';
import { FINISH, type Job } from './job.ts';
import { briefOf, systemOf } from './prompts/layers.ts';

/** A judgment: enough to recall what a call found. */
const PRUNED_LENGTH = 200;

export interface Shape {
  /** The output of the entries before this one is pruned. */
  readonly prunedBefore: number;
  /** What the output of one reply's calls may take. */
  readonly outputTokens: number;
}

/** Built anew from the job each time, so that no compaction can lose the rules or the task. */
export function requestOf(job: Job, { entries, summary }: History, shape: Shape): ModelRequest {
  const { role, brief, tools } = job;
  const reminder = tools.some(({ name }) => name === FINISH)
    ? `Go on with the task. When it is done, or cannot be, call ${FINISH}: nothing else ends it.`
    : 'Your reply was empty. Answer in text.';
  const first = summary?.covers ?? 0;
  const rest = entries.slice(first).flatMap((entry, offset) => {
    const at = first + offset;
    const isIdle = entry.message.role === 'assistant' && entry.calls.length === 0;
    const isAnswered = entries[at + 1]?.message.role === 'user';
    if (isIdle && !isAnswered) return [entry.message, said(reminder)];
    return messagesOf(entry, at, shape);
  });
  const messages = alternating([said(briefOf(brief, summary?.text)), ...rest]);
  return { system: systemOf(role, brief.rules), messages, tools };
}

/** An entry's message, and then a result for each of its calls. */
export function messagesOf(entry: Entry, at: number, shape: Shape): Message[] {
  const { message, calls, outcomes, started } = entry;
  if (calls.length === 0) return [message];
  const share = at < shape.prunedBefore ? 0 : shape.outputTokens / calls.length;
  const results = calls.map(({ id }): Block => {
    const { content, isError, artifact } = outcomes.get(id) ?? interrupted(started.has(id));
    const length = Math.max(lengthWithin(content, share), PRUNED_LENGTH);
    return {
      type: 'tool_result',
      callId: id,
      content: clipped(content, length, artifact),
      isError,
    };
  });
  return [message, { role: 'user', content: results }];
}

/** Keeps both ends, since a command's verdict is at its end. */
export function clipped(text: string, length: number, artifact?: string): string {
  if (text.length <= length + PRUNED_LENGTH) return text;
  const where = artifact ? `; all of it is in ${artifact}` : '';
  const note = `[${figure(text.length - length)} characters left out to save room${where}]`;
  return withoutMiddle(text, length, note);
}

export function said(text: string): Message {
  return { role: 'user', content: [{ type: 'text', text }] };
}

/** Some servers refuse two messages of one role in a row. */
function alternating(messages: readonly Message[]): Message[] {
  const joined: Message[] = [];
  for (const message of messages) {
    const before = joined.at(-1)?.role === message.role ? joined.pop() : undefined;
    joined.push(
      before ? { ...message, content: [...before.content, ...message.content] } : message,
    );
  }
  return joined;
}
