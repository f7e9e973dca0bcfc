import { once } from 'node:events';
import { openDashboard } from '@codegenie/dashboard';
import { EXIT } from '../exit-codes.ts';
import { overridesOf } from '../overrides.ts';
import type { ServingDashboard } from '../program.ts';
import { reporterOn } from '../reporter.ts';
import type { Terminal } from '../terminal.ts';

export async function serveDashboard(
  { root, port, set = [], verbose, json }: ServingDashboard,
  { stdout, stderr, env }: Terminal,
  signal: AbortSignal,
): Promise<number> {
  const onEvent = await reporterOn(stderr, verbose);
  const { url, close } = await openDashboard({
    root,
    env,
    config: await overridesOf(set),
    onEvent,
    port,
  });
  stdout.write(`${json ? JSON.stringify({ url }) : url}\n`);
  if (stderr.isTTY) stderr.write('Open that in a browser. Ctrl-C stops the server.\n');
  if (!signal.aborted) await once(signal, 'abort');
  await close();
  return EXIT.ok;
}
