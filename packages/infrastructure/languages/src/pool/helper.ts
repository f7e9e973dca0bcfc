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

/** A worker thread, which the main thread keeps fed between its own work. */
export class Helper {
  /** What it has been sent and has not answered, oldest first. */
  readonly sent: Sent[] = [];
  /** The length of those texts together. */
  load = 0;
  /** If it fails, the main thread takes its files back, and meets any error in them itself. */
  hasFailed = false;
  readonly #worker: Worker;
  readonly #port: MessagePort;
  readonly #answers: Extraction[] = [];

  /** `wake` is called when there is something to collect. */
  constructor(file: string, wake: () => void) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1.on('message', (answer: Extraction) => {
      this.#answers.push(answer);
      wake();
    });
    this.#worker = new Worker(file, {
      workerData: port2,
      transferList: [port2],
      // A small nursery costs little time here, and saves tens of megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    }).on('error', () => {
      this.hasFailed = true;
      wake();
    });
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
