import { type MessagePort, workerData } from 'node:worker_threads';
import { extract, extractorOf } from '../extract.ts';
import type { Reply, Request, WorkerData } from './messages.ts';

const { languages, port } = workerData as WorkerData & { readonly port: MessagePort };
let queue: Promise<unknown> = Promise.all(languages.map(extractorOf)).then(() => reply('ready'));

port.on('message', ({ text, language, dialect }: Request) => {
  queue = queue.then(async () => reply(await extract(text, language, dialect)));
});

function reply(message: Reply): void {
  const bytes = message === 'ready' ? undefined : message.facts;
  port.postMessage(message, bytes ? [bytes.buffer as ArrayBuffer] : []);
}
