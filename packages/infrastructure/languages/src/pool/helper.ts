import {
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
} from 'node:worker_threads';
import type { ExtractionJob } from '@codegenie/graph';
import type { Reply, Request, WorkerData } from './messages.ts';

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
  isReady = false;
  readonly #worker: Worker;
  readonly #port: MessagePort;

  constructor(file: string, data: WorkerData) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#worker = new Worker(file, {
      workerData: { ...data, port: port2 },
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
      const reply = got.message as Reply;
      this.isReady = true;
      const answered = reply === 'ready' ? undefined : this.sent.shift();
      if (!answered || reply === 'ready') continue;
      this.load -= answered.text.length;
      answered.job.done(reply);
    }
  }

  stop(): void {
    this.#port.close();
    void this.#worker.terminate();
  }
}
