import {
  CodegenieError,
  type HeldLock,
  lazy,
  messageOf,
  throwIfAborted,
} from '@codegenie/contracts';
import * as z from 'zod';
import { readFleet } from '../config/read-fleet.ts';
import { filterOf } from '../filters.ts';
import { chainOf, objectionsTo, validateFlags } from '../invariants/chain.ts';
import { type CheckList, checksSchema } from '../invariants/listing.ts';
import { membersOf } from '../people/members.ts';
import { configOf, logFailure, logSuppressions } from './audit.ts';
import { createRunFolder, finishRun, jsonOf } from './folders.ts';
import { checksOf } from './list-checks.ts';
import { lockFleet } from './locks.ts';
import {
  EXIT,
  exitCodeOf,
  type Findings,
  headlineOf,
  type RunResult,
  runSchema,
} from './result.ts';
import type { Call, Run } from './run.ts';

/** With `--list-checks` nothing runs. */
export const outputSchema = z.union([runSchema, checksSchema]);

/** Locks, asks the checks of the run, lets `work` fill in the findings, and records how it ended. */
export async function withRun(
  call: Call,
  work: (run: Run) => Promise<void>,
): Promise<RunResult | CheckList> {
  const { command, input, ports } = call;
  validateFlags(input);
  if (input.listChecks) return checksOf(call);

  const startedAt = ports.now().toISOString();
  const folder = await createRunFolder(command, ports);
  const findings: Findings = {
    repositories: [],
    pullRequests: [],
    filteredOut: 0,
    failedMerges: [],
  };
  const manifest = { version: 1, codegenie: ports.version, command, startedAt, input };
  folder.writeYaml('manifest.yaml', manifest);

  let run: Run | undefined;
  let lock: HeldLock | undefined;
  let failure: unknown;
  try {
    lock = await lockFleet(call, input.apply === true);
    // After the wait for the lock, during which the policy may have been tightened.
    const fleet = await readFleet(input, ports);
    folder.writeYaml('manifest.yaml', { ...manifest, config: configOf(fleet) });
    run = openRun(call, { fleet, folder, findings }, lock);
    logSuppressions(run);
    await objectionsTo({ run }, 'run', chainOf(command, input, fleet.policy)).next();
    await work(run);
  } catch (error) {
    failure = error;
    logFailure(folder, error);
  }

  try {
    const { headline = headlineOf(findings), ...found } = findings;
    const overrides = [...input.skipCheck];
    const result: RunResult = JSON.parse(
      jsonOf({
        version: 1,
        command,
        runId: folder.id,
        folder: folder.path,
        startedAt,
        applied: input.apply === true,
        exitCode: failure ? EXIT.failure : exitCodeOf(findings, overrides),
        headline: failure ? 'The run stopped.' : headline,
        error: failure && messageOf(failure),
        overrides,
        ...found,
      }),
    );
    const filter = run?.filter ?? {};
    const retain = run?.fleet.settings.defaults.retain_runs;
    await finishRun(folder, result, { store: ports.store, filter, retain });
    if (failure) throw failure;
    return result;
  } finally {
    lock?.release();
  }
}

function openRun(call: Call, own: Pick<Run, 'fleet' | 'folder' | 'findings'>, lock: HeldLock): Run {
  const { input, ports, signal } = call;
  const { host, settings } = own.fleet;
  const apply = input.apply === true;
  const github = lazy(() => ports.openGitHub({ host, apiUrl: settings.github.api_url }));
  const viewer = lazy(async () => (await github()).viewer());
  return {
    ...call,
    ...own,
    filter: filterOf(input, own.fleet),
    apply,
    github,
    viewer,
    members: lazy(async () =>
      membersOf(settings.humans, input.refreshOrgMembers === true, await github(), ports),
    ),
    async mutate(action, { slug: repo, number, headCommit }, change) {
      if (!apply) throw new CodegenieError('command_not_allowed', `${action} needs --apply.`);
      const entry = { action, repo, number, headCommit, actor: await viewer() };
      throwIfAborted(signal);
      lock.confirm();
      own.folder.log('actions', { ...entry, step: 'begin' });
      const result = await change(await github());
      own.folder.log('actions', { ...entry, step: 'end', result });
      return result;
    },
  };
}
