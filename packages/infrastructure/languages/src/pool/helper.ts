import { availableParallelism } from 'node:os';
import {
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
} from 'node:worker_threads';
import { isAddressSpaceTight } from '@codegenie/exec';
import type { Extraction, ExtractionJob } from '@codegenie/graph';
import { workerFile } from '../shipped.ts';
import type { Request } from './messages.ts';

export interface Sent {
  readonly job: ExtractionJob;
  readonly text: string;
}

let early: Helper | undefined;

/** Starts a worker before the files are known, since that takes as long as listing them. */
export function startEarly(): void {
  early ??= startHelpers(1)[0];
}

/** As many as are wanted, if the machine has the cores and the address space. */
export function startHelpers(wanted: number): Helper[] {
  const file = workerFile();
  const count =
    wanted > 0 && file && !isAddressSpaceTight() ? Math.min(wanted, availableParallelism() - 1) : 0;
  const first = early;
  early = undefined;
  if (count === 0) first?.stop();
  return Array.from(
    { length: count },
    (_, at) => (at === 0 && first) || new Helper(file as string),
  );
}

/** A worker thread, which the main thread keeps fed between its own work. */
export class Helper {
  /** What it has been sent and has not answered, oldest first. */
  readonly sent: Sent[] = [];
  /** The length of those texts together. */
  load = 0;
  /** If it fails, the main thread takes its files back, and meets any error in them itself. */
  hasFailed = false;
  /** Is called when there is something to collect. */
  wake = (): void => {};
  readonly #worker: Worker;
  readonly #port: MessagePort;
  readonly #answers: Extraction[] = [];

  constructor(file: string) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1.on('message', (answer: Extraction) => {
      this.#answers.push(answer);
      this.wake();
    });
    this.#worker = new Worker(file, {
      workerData: port2,
      transferList: [port2],
      // A small nursery costs little time here, and saves tens of megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    }).on('error', () => {
      this.hasFailed = true;
      this.wake();
    });
    // Until it has work, it does not keep the process alive.
    this.#worker.unref();
    this.#port.unref();
  }

  send(job: ExtractionJob, text: string): void {
    const request: Request = {
      text,
      language: job.dialect.language.name,
      dialect: job.dialect.name,
    };
    this.#port.ref();
    this.#port.postMessage(request);
    this.sent.push({ job, text });
    this.load += text.length;
  }

  /** Hands on the answers that have come, without waiting for more. */
  collect(): void {
    for (let answer = this.#next(); answer; answer = this.#next()) {
      // There is none for a file that the main thread has taken back.
      const answered = this.sent.shift();
      this.load -= answered?.text.length ?? 0;
      answered?.job.done(answer);
    }
  }

  hasAnswers(): boolean {
    return this.#answers.length > 0;
  }

  stop(): void {
    this.#port.close();
    void this.#worker.terminate();
  }

  #next(): Extraction | undefined {
    return this.#answers.shift() ?? receiveMessageOnPort(this.#port)?.message;
  }
}
