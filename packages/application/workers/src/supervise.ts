import { jsonIn } from '@codegenie/contracts';
import * as z from 'zod';
import type { Conclusion, Effects, Job } from './job.ts';
import {
  type ParentFrame,
  PROTOCOL_VERSION,
  type StartWorker,
  type WorkerFrame,
} from './protocol.ts';

const frameSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('heartbeat') }),
  z.object({ kind: z.literal('model.request'), request: z.object(), isShown: z.boolean() }),
  z.object({ kind: z.literal('tool.call'), call: z.object({ id: z.string(), name: z.string() }) }),
  z.object({
    kind: z.literal('worker.checkpoint'),
    step: z.object({ kind: z.enum(['message', 'outcome', 'summary']) }),
  }),
  z.object({ kind: z.literal(['log', 'protocol.error']), text: z.string() }),
  z.object({
    kind: z.literal('worker.result'),
    conclusion: z.object({ status: z.enum(['finished', 'stuck']) }),
  }),
]);

interface Supervision {
  readonly start: StartWorker;
  /** The process is killed when this fires, which it must in the end. */
  readonly signal: AbortSignal;
  onSignOfLife(): void;
}

/** Runs the loop in a process of its own, and does for it what it asks. */
export function runInProcess(
  job: Job,
  effects: Effects,
  { start, signal, onSignOfLife }: Supervision,
): Promise<Conclusion> {
  return new Promise((resolve, reject) => {
    let isOver = false;
    let calling: Promise<unknown> = Promise.resolve();
    const send = (frame: ParentFrame): void => worker.send(JSON.stringify(frame));
    const stop = (): void => {
      isOver = true;
      worker.kill();
    };
    const fail = (error: unknown): void => {
      stop();
      reject(error);
    };
    const lose = (how: string): void => {
      stop();
      // A call that is under way is the parent's own, and its outcome is worth waiting for.
      calling.then(() => resolve({ status: 'lost', reason: `The worker ${how}.` }), fail);
    };
    const reply = (value: Promise<unknown>): Promise<void> =>
      value.then((found) => send({ kind: 'reply', value: found }), fail);
    const handle = (frame: WorkerFrame): unknown => {
      switch (frame.kind) {
        case 'heartbeat':
          return undefined;
        case 'model.request':
          return reply(effects.complete(frame.request, frame.isShown));
        case 'tool.call':
          calling = reply(effects.call(frame.call));
          return calling;
        case 'worker.checkpoint':
          return effects.record(frame.step);
        case 'log':
          return effects.warn(frame.text);
        case 'protocol.error':
          return lose(`found the protocol broken: ${frame.text}`);
        case 'worker.result':
          return resolve(frame.conclusion);
      }
    };
    const worker = start((line) => {
      if (isOver) return;
      onSignOfLife();
      const frame = jsonIn(line);
      try {
        if (frameSchema.safeParse(frame).success) handle(frame as WorkerFrame);
        else lose(`broke the protocol with ${JSON.stringify(line.slice(0, 80))}`);
      } catch (error) {
        fail(error);
      }
    });
    signal.addEventListener('abort', stop);
    worker.ended.then(({ how, stderr }) => {
      const error = /^\w*Error\b.*/m.exec(stderr)?.[0];
      if (!isOver) lose(error ? `${how} (${error})` : how);
    });
    send({ kind: 'start', version: PROTOCOL_VERSION, job });
  });
}
