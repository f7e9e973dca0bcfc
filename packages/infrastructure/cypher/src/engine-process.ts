import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { abortErrorOf, CodegenieError, throwIfAborted } from '@codegenie/contracts';
import { type Ending, type RunningScript, startScript } from '@codegenie/exec/script';
import { OVER_MEMORY, outOfMemory } from './limits.ts';
import type { Reply, Request, Tasks } from './protocol.ts';

const SCRIPT = 'cypher-engine.generated.cjs';

export interface Engine extends Pick<RunningScript<Request, Reply>, 'isRunning' | 'rest'> {
  /** If the signal aborts, the engine is killed. */
  perform<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    signal: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Task]>>>;
  stop(): Promise<void>;
}

/** LadybugDB has a process of its own, where it can crash, or be killed, and harm nothing. */
export function startEngine(library: string, cwd = tmpdir()): Engine {
  const script = startScript<Request, Reply>(fileURLToPath(new URL(SCRIPT, import.meta.url)), cwd);
  return {
    async perform(task, input, signal) {
      throwIfAborted(signal);
      signal.addEventListener('abort', script.kill);
      const outcome = await script.ask({ library, task, input });
      signal.removeEventListener('abort', script.kill);
      if (signal.aborted) throw abortErrorOf(signal);
      if ('ending' in outcome) throw errorOf(outcome.ending);
      const { reply } = outcome;
      if ('code' in reply) throw new CodegenieError(reply.code, reply.message, { tip: reply.tip });
      return reply.output as never;
    },
    stop: script.kill,
    isRunning: script.isRunning,
    rest: script.rest,
  };
}

function errorOf({ how, stderr }: Ending): CodegenieError {
  // A terminal sends Ctrl-C to both processes, and the engine's may be the first to hear of it.
  if (how === 'SIGINT') return new CodegenieError('cancelled', 'Cancelled.');
  if (stderr.includes(OVER_MEMORY) || stderr.includes('heap out of memory')) return outOfMemory();
  return new CodegenieError(
    'engine_failed',
    `The Cypher engine crashed (${how}). Nothing was changed. Try to write the query another way.`,
    { cause: stderr },
  );
}
