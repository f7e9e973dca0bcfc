import {
  type CallOptions,
  type Codegenie,
  createCodegenie,
  type InputOf,
  type Method,
  type ResultOf,
} from '@codegenie/sdk';
import { EXIT } from './exit-codes.ts';
import { withFlagNames } from './flag-names.ts';
import type { LoadAgent } from './installed-agent.ts';
import { overridesOf } from './overrides.ts';
import type { Invocation } from './program.ts';
import { progressOn } from './progress.ts';
import { presenters } from './render/index.ts';
import { pageFor } from './render/page.ts';
import { reporterOn } from './reporter.ts';
import { streamTo } from './stream.ts';
import type { Terminal } from './terminal.ts';

/** Calls the SDK, prints the result, and returns the exit code. */
export async function invoke(
  invocation: Invocation,
  terminal: Terminal,
  signal: AbortSignal,
  loadAgent: LoadAgent,
): Promise<number> {
  const { root, json, verbose, set = [] } = invocation;
  // Standard input is opened only when it is looked at, which takes milliseconds.
  const { stdout, stderr, env } = terminal;
  const canAsk = !json && stdout.isTTY && terminal.stdin.isTTY;
  const progress = progressOn(stderr, Boolean(stderr.isTTY) && env.TERM !== 'dumb');
  const report = await reporterOn(stderr, verbose);
  const repo = await createCodegenie({
    root,
    env,
    config: await overridesOf(set),
    script: terminal.argv?.[1],
    // A hook's JSON comes from a program, so a person is not left waiting to type it.
    stdin: () => (terminal.stdin.isTTY && invocation.method === 'agentHook' ? [] : terminal.stdin),
    onEvent(event) {
      if (event.event === 'graph.progress') return progress.show(event);
      progress.clear();
      report(event);
    },
    moreChecks: async () => (await import('./run-agent.ts')).checkAgent({ root, env }, loadAgent),
    confirm: canAsk
      ? async (question) => (await import('./confirm.ts')).confirm(question, terminal, signal)
      : undefined,
  });
  return answer(repo, invocation, terminal, signal)
    .catch((error) => Promise.reject(withFlagNames(error, invocation.method)))
    .finally(progress.clear);
}

async function answer<Name extends Method>(
  repo: Codegenie,
  { method, input, streams, json, long }: Invocation & { readonly method: Name },
  terminal: Terminal,
  signal: AbortSignal,
): Promise<number> {
  const { stdout } = terminal;
  if (streams && !json) {
    await streamTo(stdout, (write) =>
      repo.stream<Name>(method, input as InputOf<Name>, { write, signal }),
    );
    return EXIT.ok;
  }
  const call = repo[method] as (input: unknown, options: CallOptions) => Promise<ResultOf<Name>>;
  const [result, { render, exitCode }] = await Promise.all([
    call(input, { signal }),
    presenters[method](),
  ]);
  const lines =
    render && !json
      ? render(result, pageFor(terminal, long), input)
      : [JSON.stringify(result, null, 2)];
  if (lines.length > 0) stdout.write(`${lines.join('\n')}\n`);
  return exitCode?.(result) ?? EXIT.ok;
}
