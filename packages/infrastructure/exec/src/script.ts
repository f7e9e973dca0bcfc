import { fork } from 'node:child_process';
import { childEnvironment } from './allowlist.ts';

/** A judgment. */
const KEPT_STDERR_LENGTH = 2048;

export interface Ending {
  /** The name of a signal, or such as `exit code 1`. */
  readonly how: string;
  /** Only the end of it. */
  readonly stderr: string;
}

export interface RunningScript<Request, Reply> {
  /** One request at a time. */
  ask(request: Request): Promise<{ readonly reply: Reply } | { readonly ending: Ending }>;
  kill(): Promise<void>;
}

/** Runs a script of ours that calls `serveRequests`, in this same Node, for work that may crash. */
export function startScript<Request extends object, Reply>(
  file: string,
  cwd: string,
): RunningScript<Request, Reply> {
  const child = fork(file, {
    cwd,
    env: childEnvironment(process.env),
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR_LENGTH);
  });
  const ended = new Promise<{ ending: Ending }>((resolve) => {
    child.on('error', ({ message }) => resolve({ ending: { how: message, stderr } }));
    child.on('close', (code, signal) =>
      resolve({ ending: { how: signal ?? `exit code ${code}`, stderr } }),
    );
  });
  return {
    ask(request) {
      const replied = new Promise<{ reply: Reply }>((resolve) => {
        child.once('message', (reply) => resolve({ reply: reply as Reply }));
      });
      // A request to a script that is gone shows as its ending.
      if (child.connected) child.send(request, () => {});
      return Promise.race([replied, ended]);
    },
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}

/** Answers the parent's requests, and ends when the parent does. */
export function serveRequests<Request, Reply>(answer: (request: Request) => Promise<Reply>): void {
  process.on('message', async (request) => process.send?.(await answer(request as Request)));
  process.on('disconnect', endAtOnce);
}

/** `process.exit` would wait for native work that is under way. */
export function endAtOnce(): void {
  process.kill(process.pid, 'SIGKILL');
}
