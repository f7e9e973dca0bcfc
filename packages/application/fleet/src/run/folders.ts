import { CodegenieError, isDefined, type Store } from '@codegenie/contracts';
import { redactTokens } from '@codegenie/sanitizer';
import { dump, load } from 'js-yaml';
import { COMMANDS, type CommandName } from '../commands.ts';
import type { Filter } from '../config/filter.ts';
import type { FleetPorts } from '../ports.ts';
import { noteRun, raisedRuns } from './attention.ts';
import { withStateLock } from './locks.ts';
import { type RunResult, runSchema } from './result.ts';
import { excerptOf, summaryOf } from './summary.ts';

export const DASHBOARD = 'dashboard.md';

const RUN = /^runs\/((\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z-]+))$/;
const LOGS = ['invariants', 'errors', 'actions'] as const;

export interface RunFolder {
  readonly id: string;
  /** Absolute. */
  readonly path: string;
  write(name: string, text: string): void;
  writeYaml(name: string, value: object): void;
  /** One line of JSON, written at once, so that it outlives a run that is killed. */
  log(name: (typeof LOGS)[number], entry: object): void;
}

export function createRunFolder(command: CommandName, ports: FleetPorts): Promise<RunFolder> {
  const { store, now } = ports;
  return withStateLock(store, () => {
    // Names stay unique and in order, even if the clock is set back.
    const last = runsIn(store, command).at(-1)?.time ?? 0;
    const time = new Date(Math.max(now().getTime(), last + 1));
    const id = `${time.toISOString().replaceAll(':', '-')}-${command}`;
    const write: RunFolder['write'] = (name, text) => store.write(`runs/${id}/${name}`, text);
    for (const name of LOGS) write(`${name}.log`, '');
    return {
      id,
      path: pathOfRun(id, ports),
      write,
      writeYaml: (name, value) => write(name, dump(JSON.parse(jsonOf(value)), { lineWidth: -1 })),
      log: (name, entry) =>
        store.append(`runs/${id}/${name}.log`, `${jsonOf({ version: 1, at: now(), ...entry })}\n`),
    };
  });
}

/** Writes what a run found, and brings the dashboard, `ATTENTION` and the old runs in line with it. */
export async function finishRun(
  folder: RunFolder,
  result: RunResult,
  { store, filter, retain }: { store: Store; filter: Filter; retain: number | undefined },
): Promise<void> {
  folder.write('summary.md', summaryOf(result));
  folder.writeYaml('state.yaml', result);
  await withStateLock(store, () => {
    store.write(`latest/${result.command}.md`, excerptOf(result));
    const excerpts = COMMANDS.map((command) => store.read(`latest/${command}.md`));
    store.write(DASHBOARD, ['# Fleet\n', ...excerpts.filter(isDefined)].join('\n'));
    noteRun(store, result, filter);
    const kept = [result, ...raisedRuns(store)].map(({ runId }) => runId);
    const old = retain ? runsIn(store, result.command).slice(0, -retain) : [];
    for (const { id } of old) if (!kept.includes(id)) store.removeFolder(`runs/${id}`);
  });
}

/** The oldest first, with those that are under way or were killed. */
export function runsIn(store: Store, command?: CommandName): { id: string; time: number }[] {
  return store.folders('runs').flatMap((folder) => {
    const [, id, hour, minute, second, name] = RUN.exec(folder) ?? [];
    const time = Date.parse(`${hour}:${minute}:${second}`);
    return id && time >= 0 && name === (command ?? name) ? { id, time } : [];
  });
}

export function pathOfRun(id: string, { resolvePath, stateFolder }: FleetPorts): string {
  return resolvePath(`runs/${id}`, stateFolder);
}

/** Of the latest run of the command that came to its end without an error. */
export function latestResultOf(store: Store, command: CommandName): RunResult | undefined {
  for (const { id } of runsIn(store, command).reverse()) {
    const text = store.read(`runs/${id}/state.yaml`);
    const result = text === undefined ? text : parseState(id, text);
    if (result && result.error === undefined) return result;
  }
  return undefined;
}

function parseState(id: string, text: string): RunResult {
  try {
    return runSchema.parse(load(text));
  } catch (cause) {
    const message = `The state.yaml of run ${id} is damaged, or of a later version. Run that command again.`;
    throw new CodegenieError('unreadable_file', message, { cause });
  }
}

/** An error's message, or a title, may hold a token. */
export function jsonOf(value: object): string {
  return JSON.stringify(value, (_, each) => (typeof each === 'string' ? redactTokens(each) : each));
}
