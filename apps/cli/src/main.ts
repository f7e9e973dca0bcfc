import { runCli } from './cli.ts';
import type { ImportModule, LoadAgent } from './installed-agent.ts';

/** Runs the command line of this process. */
export function main(importModule: ImportModule): void {
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    // Only once, so that a second Ctrl-C ends the process at once.
    process.once(signal, () => interruption.abort());
  }

  // A reader such as `head` may leave before the end.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

  const loadAgent: LoadAgent = async () =>
    (await import('./installed-agent.ts')).installedAgent(importModule);

  void runCli(process.argv.slice(2), process, interruption.signal, loadAgent).then((exitCode) => {
    process.exitCode = exitCode;
  });
}
