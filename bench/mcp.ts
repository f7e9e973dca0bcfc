import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openMcp } from './doors/doors.ts';
import { FEATURES } from './doors/features.ts';
import { roundsOf } from './doors/rounds.ts';
import { TOOL_OPTIONS } from './graph-tools.ts';
import { inSettledClone } from './repository.ts';
import { count, machine } from './table.ts';

/*
 * npm run bench -- mcp [--calls <n>] [--cli <codegenie.js>] <repository>…
 * Calls the tools in turn through the official client, in a scratch clone, and reads the server's resident
 * memory, which takes Linux.
 */

const MARKS = 5;
const QUESTIONS = 21;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cli: TOOL_OPTIONS.cli, calls: { type: 'string', default: '5000' } },
});
const calls = Number(values.calls);

console.log(machine());
for (const given of positionals)
  await inSettledClone(resolve(given), (root) => measure(basename(given), root));

async function measure(name: string, root: string): Promise<void> {
  const server = await openMcp(root, values.cli);
  const asks = roundsOf(root, QUESTIONS)
    .flatMap((round) => FEATURES.map(({ asking }) => asking(round)))
    // Cypher runs in a process of its own.
    .filter(({ mcp }) => mcp?.[0] !== 'cypher')
    .flatMap((asking) => server.asker(asking, false) ?? []);
  for (let call = 1; call <= calls; call++) {
    await asks[call % asks.length]?.();
    if (call % Math.ceil(calls / MARKS) !== 0) continue;
    const [, kilobytes] =
      /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8')) ?? [];
    console.log(`${name}: ${Math.round(Number(kilobytes) / 1024)} MB after ${count(call)} calls`);
  }
  await server.close?.();
}
