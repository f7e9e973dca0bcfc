import { jsonIn } from '@codegenie/contracts';
import type { Effects } from './job.ts';
import { runLoop } from './loop.ts';
import {
  EXIT,
  HEARTBEAT_MS,
  type ParentFrame,
  PROTOCOL_VERSION,
  type WorkerFrame,
} from './protocol.ts';

/** All that a worker has of the world. */
export interface Parent {
  /** They end when the parent does. */
  readonly lines: AsyncIterable<string>;
  send(line: string): void;
}

/** The life of a worker process. Returns its exit code. */
export async function serveJob(parent: Parent): Promise<number> {
  const send = (frame: WorkerFrame): void => parent.send(JSON.stringify(frame));
  const lines = parent.lines[Symbol.asyncIterator]();
  let failure: number | undefined;
  const receive = async <Kind extends ParentFrame['kind']>(kind: Kind) => {
    const { done, value } = await lines.next();
    const frame = done ? undefined : (jsonIn(value) as ParentFrame | undefined);
    if (frame?.kind === kind && (frame.kind !== 'start' || frame.version === PROTOCOL_VERSION)) {
      return frame as Extract<ParentFrame, { kind: Kind }>;
    }
    failure = done ? EXIT.orphaned : EXIT.protocol;
    const text = `it expected a ${kind} frame of version ${PROTOCOL_VERSION}`;
    if (!done) send({ kind: 'protocol.error', text });
    throw new Error(text);
  };
  const ask = async <Reply>(frame: WorkerFrame): Promise<Reply> => {
    send(frame);
    return (await receive('reply')).value as Reply;
  };
  const effects: Effects = {
    complete: (request, isShown) => ask({ kind: 'model.request', request, isShown }),
    call: (call) => ask({ kind: 'tool.call', call }),
    // The parent takes frames in order, so a step is stored before the next request is served.
    record: (step) => send({ kind: 'worker.checkpoint', step }),
    warn: (text) => send({ kind: 'log', text }),
  };
  const heart = setInterval(() => send({ kind: 'heartbeat' }), HEARTBEAT_MS);
  try {
    const { job } = await receive('start');
    send({ kind: 'worker.result', conclusion: await runLoop(job, effects) });
    return EXIT.delivered;
  } catch (error) {
    if (failure === undefined) throw error;
    return failure;
  } finally {
    clearInterval(heart);
  }
}
