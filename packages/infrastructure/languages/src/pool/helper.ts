import {
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
} from 'node:worker_threads';
import type { Extraction, ExtractionJob } from '@codegenie/graph';
import type { Request } from './messages.ts';

export interface Sent {
  readonly job: ExtractionJob;
  readonly text: string;
}

/** A worker thread, which the main thread keeps fed between files of its own. */
export class Helper {
  /** What it has been sent and has not answered, oldest first. */
  readonly sent: Sent[] = [];
  /** The length of those texts together. */
  load = 0;
  readonly #worker: Worker;
  readonly #port: MessagePort;

  constructor(file: string) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#worker = new Worker(file, {
      workerData: port2,
      transferList: [port2],
      // A small nursery costs little time here, and saves tens of megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    });
    // If it fails, it stops answering, and the main thread takes its files back.
    this.#worker.on('error', () => {});
    this.#worker.unref();
  }

  send(job: ExtractionJob, text: string): void {
    const request: Request = {
      text,
      language: job.dialect.language.name,
      dialect: job.dialect.name,
    };
    this.#port.postMessage(request);
    this.sent.push({ job, text });
    this.load += text.length;
  }

  /** Hands on the answers that have come, without waiting for more. */
  collect(): void {
    for (let got = receiveMessageOnPort(this.#port); got; got = receiveMessageOnPort(this.#port)) {
      // There is none for a file that the main thread has taken back.
      const answered = this.sent.shift();
      this.load -= answered?.text.length ?? 0;
      answered?.job.done(got.message as Extraction);
    }
  }

  stop(): void {
    this.#port.close();
    void this.#worker.terminate();
  }
}
