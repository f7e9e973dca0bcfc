import { messageOf } from '@codegenie/contracts';
import { dispatch } from '../hooks/dispatch.ts';
import type { Occasion } from '../hooks/events.ts';
import type { Run } from '../hooks/run.ts';
import { hasMet, recentRuns } from '../hooks/run-log.ts';
import { loadTriggers } from '../hooks/triggers.ts';
import type { HookPorts } from '../ports.ts';
import { readPayload } from './payload.ts';
import { startsTask } from './prompts.ts';
import { contextReply, failureReply, type Reply } from './reply.ts';

/** Answers a client's hook JSON. Once that is read nothing is thrown, so that the agent always goes on. */
export async function answerClient(
  json: string,
  ports: HookPorts,
  signal: AbortSignal,
): Promise<Reply> {
  const event = readPayload(json);
  const { folder, listener, occasion } = event;
  if (!occasion) return {};
  try {
    const own = folder === undefined ? ports : await ports.portsAround(folder);
    const conversation = own.hasher.identity(listener).slice(0, 12);
    const { goal } = occasion;
    if (goal !== undefined && !startsTask(goal, !hasMet(own.dataStore, conversation))) return {};
    return contextReply(event, await newsOf({ ...occasion, conversation }, own, signal));
  } catch (error) {
    return failureReply(ports.sanitizer.scrub(messageOf(error)));
  }
}

async function newsOf(
  occasion: Occasion,
  ports: HookPorts,
  signal: AbortSignal,
): Promise<string[]> {
  const triggers = await loadTriggers(ports);
  if (!triggers.enabled) return [];
  const run = await dispatch(occasion, 'execute', triggers, ports, signal);
  if (run.error) throw new Error(run.error.message);
  if (run.cached) return [];
  const lines = linesOf(run);
  // An agent edits one function several times in a row, and needs to hear of its callers once.
  const isTold = recentRuns(ports.dataStore, triggers.cooldownSeconds).some(
    (other) =>
      other.id !== run.id &&
      other.conversation === run.conversation &&
      linesOf(other).join('\n') === lines.join('\n'),
  );
  return isTold ? [] : lines;
}

function linesOf({ status, summary, recommendedCommands }: Run): string[] {
  return status === 'blocked'
    ? recommendedCommands.map(({ command, reason }) => `${reason}: ${command}`)
    : summary;
}
