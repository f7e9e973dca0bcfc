import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { commandLine, type Door, openHttp, openLibrary, openMcp, peerLine } from './doors/doors.ts';
import { FEATURES, type Feature } from './doors/features.ts';
import { type Round, roundsOf } from './doors/rounds.ts';
import { addStatement } from './graph/edits.ts';
import { writeGeneratedRepository } from './graph/generated.ts';
import { typeScriptTemplate } from './graph/typescript-template.ts';
import { setUpTools, TOOL_OPTIONS } from './graph-tools.ts';
import { median, runQuietly, timed } from './measure.ts';
import {
  cloneRepository,
  commitAll,
  inScratchFolder,
  SETTLE_MS,
  trackedFiles,
} from './repository.ts';
import { count, machine, printHeader, printRow, times } from './table.ts';

/*
 * npm run bench -- doors [--rounds <n>] [--peer <codegraph's bin>] [--peer-node <node>]
 *   [--only <pattern of titles>] <repository or number of files>…
 * Times each feature through each door that has it, with another question in each round. A number stands for a
 * generated repository of that many files.
 */

/** Until then, an edited file is too recent for its stamp to be kept. */
const PAUSE_MS = 100;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...TOOL_OPTIONS,
    rounds: { type: 'string', default: '7' },
    only: { type: 'string', default: '' },
  },
});
const features = FEATURES.filter(({ title }) => new RegExp(values.only).test(title));

/** In milliseconds. The first question also builds the indexes that only its feature needs. */
interface Timing {
  readonly first: number;
  readonly median: number;
}

let serial = 0;

console.log(machine());
for (const given of positionals) {
  await inScratchFolder(async (scratch) => {
    if (!/^\d+$/.test(given)) return measure(basename(given), resolve(given), scratch);
    const root = join(scratch, 'generated');
    writeGeneratedRepository(root, Number(given), typeScriptTemplate);
    commitAll(root);
    return measure('Generated', root, scratch);
  });
}

async function measure(name: string, repository: string, scratch: string): Promise<void> {
  const { ours, peer } = setUpTools(repository, scratch, values, cloneRepository);
  const rounds = roundsOf(ours.root, Number(values.rounds) + 1);
  await setTimeout(SETTLE_MS);
  console.log(`\n${name}, ${count(trackedFiles(ours.root).length)} files\n`);
  printHeader(['Feature', 'First', 'CLI', 'Peer', 'Faster', 'Library', 'MCP', 'HTTP']);
  const cold = await timed(() => runQuietly(ours.build));
  const peerCold = peer && (await timed(() => runQuietly(peer.build)));
  printRow(['graph build', ...[cold, undefined, peerCold].map(cell), faster(cold, peerCold)]);

  const commands = [commandLine(ours), ...(peer ? [peerLine(peer)] : [])];
  const servers = [
    await openLibrary(ours.root),
    await openMcp(ours.root, values.cli),
    await openHttp(ours.root, values.cli),
  ];
  try {
    for (const feature of features) {
      const [own, other] = await race(commands, feature, rounds);
      const served = [];
      for (const server of servers) served.push(...(await race([server], feature, rounds)));
      printRow([
        feature.title,
        ...[own?.first, own?.median, other?.median].map(cell),
        faster(own?.median, other?.median),
        ...served.map((timing) => cell(timing?.median)),
      ]);
    }
  } finally {
    for (const server of servers) await server.close?.();
  }
}

/** The doors take turns, round after round. */
async function race(
  doors: readonly Door[],
  feature: Feature,
  rounds: readonly Round[],
): Promise<(Timing | undefined)[]> {
  const all = doors.map((): number[] => []);
  for (const round of rounds) {
    for (const [at, door] of doors.entries()) {
      const ask = door.asker(feature.asking(round), feature.isAfterEdit === true);
      if (ask)
        all[at]?.push(await (feature.isAfterEdit ? afterEdit(door, round, ask) : timed(ask)));
    }
  }
  return all.map(([first, ...rest]) =>
    first === undefined ? undefined : { first, median: median(rest) },
  );
}

/** The edit is then undone, and the door sees that too, off the clock. */
async function afterEdit({ root }: Door, site: Round, ask: () => unknown): Promise<number> {
  const file = join(root, site.path);
  const text = readFileSync(file, 'utf8');
  const askOf = async (content: string): Promise<number> => {
    writeFileSync(file, content);
    await setTimeout(PAUSE_MS);
    return timed(ask);
  };
  const time = await askOf(addStatement(text, site, serial++));
  await askOf(text);
  return time;
}

function cell(milliseconds: number | undefined): string {
  return milliseconds === undefined ? '' : count(Math.round(milliseconds));
}

function faster(own: number | undefined, other: number | undefined): string {
  return own && other ? times(other / own) : '';
}
