import {
  type CallOptions,
  createCodegenie,
  type LifecycleEvent,
  type Method,
  type ResultOf,
} from '@codegenie/sdk';
import { overridesOf } from './overrides.ts';
import type { Invocation } from './program.ts';
import { pageFor } from './render/page.ts';
import { type Output, printable, type Terminal } from './terminal.ts';
import { tuneEngine } from './tune-engine.ts';

/** Calls the SDK, prints the result, and returns the exit code. */
export async function invoke<Name extends Method>(
  { method, input, root, json, verbose, set = [] }: Invocation & { readonly method: Name },
  terminal: Terminal,
  signal: AbortSignal,
): Promise<number> {
  tuneEngine();
  const { stdin, stdout, stderr, env } = terminal;
  const canAsk = stdin.isTTY && stdout.isTTY && !json;
  const repo = await createCodegenie({
    root,
    env,
    config: overridesOf(set),
    onEvent: verbose ? (await import('./log.ts')).eventLogger(stderr) : warningPrinter(stderr),
    confirm: canAsk
      ? async (question) => (await import('./confirm.ts')).confirm(question, terminal, signal)
      : undefined,
  });

  const call = repo[method] as (input: unknown, options: CallOptions) => Promise<ResultOf<Name>>;
  const [result, { presenters }] = await Promise.all([
    call(input, { signal }),
    import('./render/index.ts'),
  ]);
  const { render, exitCode } = presenters[method];
  const lines = json ? [JSON.stringify(result, null, 2)] : render(result, pageFor(terminal));
  stdout.write(`${lines.join('\n')}\n`);
  return exitCode?.(result) ?? 0;
}

/** One line for each kind of warning, since a read-only cache fails at every write. */
function warningPrinter(stderr: Output): (event: LifecycleEvent) => void {
  const told = new Set<string>();
  return ({ event, message }) => {
    if (!message || told.has(event)) return;
    told.add(event);
    stderr.write(`codegenie: warning: ${printable(message)}\n`);
  };
}
