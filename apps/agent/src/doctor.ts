import { resolve } from 'node:path';
import {
  type AgentRuntime,
  attemptCheck,
  type CheckResult,
  counted,
  DATA_FOLDER,
  type DoctorCheck,
  isCodegenieError,
} from '@codegenie/contracts';
import { isExecutable, locate } from '@codegenie/exec';
import { endpointOf } from '@codegenie/providers';
import { type Place, placeOf } from './place.ts';
import { type RunSettings, readRunSettings } from './settings/read.ts';
import { loadWiring } from './wiring/load.ts';

/** The runtime's lines in `doctor`. They ask no model, and start no server. */
export const checks: AgentRuntime['checks'] = async (where) => {
  const place = placeOf(where);
  const reading = readRunSettings(place);
  const valid = await attemptCheck('agent settings', async () => {
    await reading;
    return { status: 'ok', detail: 'valid' };
  });
  const settings = valid.status === 'ok' ? await reading : undefined;
  return [
    valid,
    ...(settings ? [await attemptCheck('model', async () => model(settings, place))] : []),
    ...(settings ? programs(settings, place) : []),
    ...(await storage(place)),
  ];
};

function model(settings: RunSettings, { env }: Place): CheckResult {
  try {
    const { model: name, url, key, keyVariable } = endpointOf(settings, env);
    return {
      status: 'ok',
      detail: `${name} at ${url}, ${key ? `with ${keyVariable}` : 'with no key'}`,
    };
  } catch (error) {
    // Every other command works without one.
    if (!isCodegenieError(error, 'not_authenticated')) throw error;
    return { status: 'warn', detail: error.message };
  }
}

function programs(
  { executor, mcp_servers }: RunSettings,
  { root, home, env }: Place,
): DoctorCheck[] {
  function check(name: string, [program = '']: readonly string[], cwd: string): DoctorCheck {
    const path = program.includes('/') ? resolve(cwd, program) : locate(program, env);
    return path && isExecutable(path)
      ? { name, status: 'ok', detail: path }
      : { name, status: 'fail', detail: `${program} is not found. Install it.` };
  }
  return [
    ...(executor ? [check('executor', executor.command, root)] : []),
    ...Object.entries(mcp_servers).map(([name, { command, trust }]) =>
      check(`server ${name}`, command, trust === 'project_local' ? root : home),
    ),
  ];
}

async function storage(place: Place): Promise<DoctorCheck[]> {
  const database = await attemptCheck('database', async () => {
    await loadWiring();
    const { sqliteVersion } = await import('@codegenie/sessions');
    return { status: 'ok', detail: `SQLite ${sqliteVersion()}` };
  });
  if (database.status !== 'ok') return [database];
  const { checkSessions } = await import('@codegenie/sessions');
  const { storageOf } = await loadWiring();
  return [
    database,
    await attemptCheck('sessions', async () => sessions(checkSessions(await storageOf(place)))),
  ];
}

function sessions(all: readonly { id: string; isIntact: boolean }[]): CheckResult {
  const damaged = all.filter(({ isIntact }) => !isIntact).map(({ id }) => id);
  return damaged.length === 0
    ? {
        status: 'ok',
        detail: all.length > 0 ? `${counted(all.length, 'session')} intact` : 'none yet',
      }
    : { status: 'warn', detail: `damaged, in ${DATA_FOLDER}/sessions: ${damaged.join(', ')}` };
}
