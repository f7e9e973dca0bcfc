import { type Completion, estimateTokens, type ModelRequest, textOf } from '@codegenie/agent-model';
import { counted, figure } from '@codegenie/contracts';
import { messagesOf, requestOf, type Shape } from './context.ts';
import type { History } from './history.ts';
import type { Effects, Job } from './job.ts';
import { summaryRequestOf } from './transcript.ts';

/* Judgments. All but the last two are shares of the limit. */
const KEPT_SHARE = 0.25;
const OUTPUT_SHARE = 0.4;
/** Less room than this would be used up again within a turn or two. */
const GOAL_SHARE = 0.85;
const WINDOW_SHARE = 0.7;
const KEPT_TOKENS = 20_000;

interface Stuck {
  readonly reason: string;
}

interface Context {
  readonly job: Job;
  readonly history: History;
  readonly effects: Effects;
  /** In estimated tokens. It falls when the service shows that the estimate is too low. */
  limit: number;
  shape: Shape;
}

/** Returns the way to ask for the next reply, which first makes the history fit. */
export function createAsker(
  job: Job,
  history: History,
  effects: Effects,
): () => Promise<Completion | Stuck> {
  const { contextWindow, maxOutput } = job.capabilities;
  const room = Math.floor(Math.min(contextWindow * WINDOW_SHARE, contextWindow - maxOutput));
  const shape = { prunedBefore: 0, outputTokens: room * OUTPUT_SHARE };
  const context: Context = { job, history, effects, limit: room, shape };
  const ask = async (): Promise<Completion | Stuck> => {
    const request = requestOf(job, history, context.shape);
    const size = estimateTokens(request);
    if (size > context.limit) return (await compact(context)) ?? ask();
    const reply = await effects.complete(request, true);
    if (reply === 'too_long') {
      effects.warn(
        `The model refused about ${figure(size)} tokens as too long. Set context_window to its real window.`,
      );
      context.limit = size * WINDOW_SHARE;
      return ask();
    }
    // Only near the limit, since a service adds tokens of its own that outweigh a short prompt.
    const { input } = reply.usage;
    if (input > room / 2) context.limit = Math.min(context.limit, (room * size) / input);
    return reply;
  };
  return ask;
}

/** Between compactions a request only grows at its end, which keeps the provider's cache valid. */
async function compact(context: Context): Promise<Stuck | undefined> {
  const { job, history, effects, limit } = context;
  const goal = Math.floor(limit * GOAL_SHARE);
  const sizeWith = (summary: History['summary']): number =>
    estimateTokens(requestOf(job, { ...history, summary }, context.shape));
  const outputTokens = limit * OUTPUT_SHARE;
  const kept = firstKept(history, { prunedBefore: 0, outputTokens }, limit);
  context.shape = { prunedBefore: kept, outputTokens };
  const pruned = sizeWith(history.summary);
  if (pruned <= goal) return void effects.warn('Old tool output was pruned to save room.');

  const least = sizeWith({ text: '', covers: kept });
  if (least > goal) {
    const isOfRules = estimateTokens(job.brief.rules ?? []) > least / 2;
    const remedy = isOfRules ? 'Shorten the rules in AGENTS.md or CLAUDE.md' : undefined;
    return tooLarge('The task, rules, tools and latest messages', least, goal, remedy);
  }
  for (let size = pruned; size > goal; ) {
    const first = history.summary?.covers ?? 0;
    if (first >= kept) return tooLarge('The summary and the latest messages', size, goal);
    const { request, covers } = summaryRequestOf(job.brief, history, { before: kept, limit });
    const summary = await summarise(request, effects);
    if (!summary || sizeWith({ ...summary, covers }) >= size) {
      return tooLarge('A summary did not shrink the context. Its messages', size, goal);
    }
    effects.record({ kind: 'summary', ...summary, covers });
    effects.warn(`${counted(covers - first, 'message')} gave way to a summary, to save room.`);
    size = sizeWith(history.summary);
  }
  return undefined;
}

async function summarise(request: ModelRequest, effects: Effects) {
  const reply = await effects.complete(request, false);
  if (reply === 'too_long') return undefined;
  const text = textOf(reply.message.content).trim();
  return text ? { text, usage: reply.usage } : undefined;
}

/** The first of the latest entries, which stay as they are. The last always does. */
function firstKept({ entries, summary }: History, shape: Shape, limit: number): number {
  let left = Math.min(KEPT_TOKENS, limit * KEPT_SHARE);
  const overflowing = entries.findLastIndex((entry, at) => {
    left -= estimateTokens(messagesOf(entry, at, shape));
    return left < 0;
  });
  return Math.max(summary?.covers ?? 0, Math.min(overflowing + 1, entries.length - 1));
}

function tooLarge(what: string, size: number, goal: number, remedy = 'Split the task'): Stuck {
  const amounts = `take about ${figure(size)} tokens, and there is room for ${figure(goal)}`;
  return { reason: `${what} ${amounts}. ${remedy}, or use a model with a larger window.` };
}
