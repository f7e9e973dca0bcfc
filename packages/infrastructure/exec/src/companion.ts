import { spawn } from 'node:child_process';
import { readSync, writeSync } from 'node:fs';
import { CodegenieError } from '@codegenie/contracts';
import { childEnvironment } from './allowlist.ts';

/** Sends a request, and blocks until the reply. */
export type Ask = (request: Uint8Array) => Uint8Array;

/** Not standard input, which any module can make non-blocking by touching `process.stdin`. */
const CHANNEL = 3;

/** Node has no public way to use a child's pipe synchronously. */
interface Pipe {
  readonly _handle: { readonly fd: number; setBlocking(isBlocking: boolean): void };
  unref(): void;
}

/**
 * Runs a script of ours that calls `serveParent`, in this same Node, for work that needs a flag that
 * Node takes only at its start. It ends when this thread does. Not for Windows.
 */
export function startCompanion(nodeArguments: readonly string[]): Ask {
  const child = spawn(process.execPath, nodeArguments, {
    env: childEnvironment(process.env),
    shell: false,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  // A failure shows as a missing reply.
  child.on('error', () => {}).unref();
  if (child.pid === undefined) throw failure();
  const pipe = child.stdio[CHANNEL] as unknown as Pipe;
  pipe.unref();
  pipe._handle.setBlocking(true);
  return (request) => {
    try {
      send(pipe._handle.fd, request);
      return receive(pipe._handle.fd);
    } catch (cause) {
      throw failure(cause);
    }
  };
}

/** Answers requests until the parent goes, and then throws. */
export function serveParent(answer: Ask): never {
  for (;;) send(CHANNEL, answer(receive(CHANNEL)));
}

function failure(cause?: unknown): CodegenieError {
  const message =
    'A second Node process failed. Raise the limits on memory and processes (ulimit).';
  return new CodegenieError('command_failed', message, { cause });
}

/** A message is its length in four bytes, and then its bytes. */
function send(file: number, message: Uint8Array): void {
  const bytes = Buffer.concat([new Uint8Array(Uint32Array.of(message.length).buffer), message]);
  for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done);
}

function receive(file: number): Uint8Array {
  const [length = 0] = new Uint32Array(readExactly(file, 4).buffer);
  return readExactly(file, length);
}

function readExactly(file: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let done = 0; done < length; ) {
    const count = readSync(file, bytes, done, length - done, null);
    if (count === 0) throw new Error('The pipe is closed.');
    done += count;
  }
  return bytes;
}
