import { type MessagePort, workerData } from 'node:worker_threads';
import { extract } from '../extract.ts';
import type { Request } from './messages.ts';

const port = workerData as MessagePort;
let queue = Promise.resolve();

port.on('message', ({ text, language, dialect }: Request) => {
  queue = queue.then(async () => {
    const extraction = await extract(text, language, dialect);
    port.postMessage(extraction, extraction.facts ? [extraction.facts.buffer as ArrayBuffer] : []);
  });
});
