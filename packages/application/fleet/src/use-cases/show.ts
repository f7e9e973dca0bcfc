import { CodegenieError, defineUseCase, didYouMean } from '@codegenie/contracts';
import * as z from 'zod';
import { COMMANDS, type CommandName } from '../commands.ts';
import type { FleetPorts, LoadsFleet } from '../ports.ts';
import { clearAttention } from '../run/attention.ts';
import { DASHBOARD, pathOfRun, runsIn } from '../run/folders.ts';
import { withStateLock } from '../run/locks.ts';
import { flag, optional, rootFields } from './fields.ts';

const FILES = {
  state: 'state.yaml',
  invariants: 'invariants.log',
  errors: 'errors.log',
  actions: 'actions.log',
  manifest: 'manifest.yaml',
} as const;

const cleared = z.array(z.string()).describe('the runs for which ATTENTION was cleared');

export const fleetShow = defineUseCase({
  command: 'fleet show',
  summary: "print the dashboard or a command's latest run, and clear its ATTENTION",
  positional: ['command'],
  input: z.strictObject({
    command: z.enum(COMMANDS).optional().describe(COMMANDS.join(', ')),
    run: optional('id', 'this run, not the latest'),
    state: flag('every decision, as YAML'),
    invariants: flag('what each check objected to'),
    errors: flag('the warnings and errors'),
    actions: flag('each change that was sent to GitHub'),
    manifest: flag('the flags and settings'),
    path: flag('only the path, which clears nothing'),
    ...rootFields(),
  }),
  output: z.object({ runId: z.string().optional(), path: z.string(), text: z.string(), cleared }),
  async run(input, { loadFleet }: LoadsFleet) {
    const ports = await loadFleet();
    const { store } = ports;
    const [file, other] = Object.entries(FILES).flatMap(([name, each]) =>
      input[name as keyof typeof FILES] ? each : [],
    );
    if (other) throw new CodegenieError('invalid_input', `Ask for ${file} or ${other}, not both.`);

    return withStateLock(store, () => {
      const runId = input.command || input.run || file ? runIdOf(input, ports) : undefined;
      const name = runId ? `runs/${runId}/${file ?? 'summary.md'}` : DASHBOARD;
      const path = ports.resolvePath(name, ports.stateFolder);
      if (input.path) {
        const shown = runId && !file ? pathOfRun(runId, ports) : path;
        return { runId, path: shown, text: shown, cleared: [] };
      }
      const absent = runId
        ? `Run ${runId} is under way, or was killed. --actions shows what it has done.`
        : 'Nothing has run yet. Start with "codegenie fleet report".';
      const text = store.read(name) ?? absent;
      return { runId, path, text, cleared: clearAttention(store, runId) };
    });
  },
});

export const fleetAck = defineUseCase({
  command: 'fleet ack',
  summary: 'clear ATTENTION',
  input: z.strictObject(rootFields()),
  output: z.object({ cleared }),
  async run(_, { loadFleet }: LoadsFleet) {
    const { store } = await loadFleet();
    return { cleared: await withStateLock(store, () => clearAttention(store)) };
  },
});

function runIdOf(
  {
    command,
    run,
  }: { readonly command?: CommandName | undefined; readonly run?: string | undefined },
  { store }: FleetPorts,
): string {
  const ids = runsIn(store, command).map(({ id }) => id);
  const id = ids.findLast((each) => each === (run ?? each));
  if (id) return id;
  throw new CodegenieError(
    'not_found',
    run
      ? `There is no run "${run}".${didYouMean(run, ids)}`
      : `Nothing to show. Run "codegenie fleet ${command ?? 'report'}" first.`,
  );
}
