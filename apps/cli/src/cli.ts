import { parseArgs } from 'node:util';
import { EXIT, failureOf } from './exit-codes.ts';
import type { LoadAgent } from './installed-agent.ts';
import { parseArguments } from './program.ts';
import { printableLines, type Terminal } from './terminal.ts';

/** Runs one command line, and returns its exit code. */
export async function runCli(
  argv: readonly string[],
  terminal: Terminal,
  signal: AbortSignal,
  loadAgent: LoadAgent = async () => undefined,
): Promise<number> {
  const { stdout, stderr } = terminal;
  try {
    const invocation = parseArguments(argv, stdout, stderr);
    if (invocation.method === 'mcp')
      return await (await import('./serve/agents.ts')).serveAgents(invocation, terminal, signal);
    if (invocation.method === 'dashboard')
      return await (await import('./serve/dashboard.ts')).serveDashboard(
        invocation,
        terminal,
        signal,
      );
    if (invocation.method === 'run')
      return await (await import('./run-agent.ts')).runAgent(
        invocation,
        terminal,
        signal,
        loadAgent,
      );
    const { invoke } = await import('./invoke.ts');
    return await invoke(invocation, terminal, signal, loadAgent);
  } catch (error) {
    const { exitCode, ...failure } = failureOf(error);
    if (exitCode === EXIT.ok) return exitCode;
    if (argv.includes('--json')) stdout.write(`${JSON.stringify({ error: failure })}\n`);
    else stderr.write(`codegenie: ${printableLines(failure.message)}\n`);
    return exitCodeFor(argv, exitCode);
  }
}

/**
 * A client takes exit code 2 from a hook as an order to block the agent. From the fleet, 2, 3 and 4
 * say how a run went.
 */
function exitCodeFor(args: readonly string[], exitCode: number): number {
  const options = { root: { type: 'string' }, set: { type: 'string' } } as const;
  const [group, command] = parseArgs({ args, options, strict: false }).positionals;
  if (group === 'fleet' && exitCode !== EXIT.interrupted) return EXIT.failure;
  const isHook = group === 'agent' && command === 'hook';
  return isHook && exitCode === EXIT.usage ? EXIT.failure : exitCode;
}
