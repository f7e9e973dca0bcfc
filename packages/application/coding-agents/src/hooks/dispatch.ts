import { isDefined, savedIdOf, unique, type WorkingTree } from '@codegenie/contracts';
import type { HookPorts } from '../ports.ts';
import type { Occasion } from './events.ts';
import { execute } from './execute.ts';
import { fingerprintOf, type Plan } from './fingerprint.ts';
import { recommendationOf } from './recommend.ts';
import { redacted } from './redacted.ts';
import type { Run } from './run.ts';
import { logRun, recentRuns } from './run-log.ts';
import { refusalOf, stepsOf, type Triggers } from './triggers.ts';

/** Answers an event, and logs the run. Within the cooldown, the same question gets the earlier run. */
export async function dispatch(
  occasion: Occasion,
  mode: Run['mode'],
  triggers: Triggers,
  ports: HookPorts,
  signal: AbortSignal,
): Promise<Run> {
  const { run: planned, ...scene } = await plan(occasion, mode, triggers, ports);
  const earlier = recentRuns(ports.dataStore, triggers.cooldownSeconds).find(
    ({ fingerprint, error }) => fingerprint === planned.fingerprint && !error,
  );
  if (earlier && !triggers.problem) return { ...earlier, cached: true };
  const isAllowed = mode === 'execute' && planned.status !== 'blocked';
  const run = isAllowed ? await execute(planned, { ...scene, ports, signal }) : planned;
  logRun(run, triggers.problem ? Infinity : triggers.keepDays, ports);
  return run;
}

/** The run as it stands before anything is executed. */
export async function plan(
  given: Occasion,
  mode: Run['mode'],
  triggers: Triggers,
  ports: HookPorts,
): Promise<{ run: Run; occasion: Occasion; tree: WorkingTree }> {
  const { hasher, sanitizer, openWorkingTree } = ports;
  const tree = await openWorkingTree((await ports.loadConfig()).exclude);
  const occasion = { ...given, files: listOf(given.files, tree) };
  const told = redacted(occasion, sanitizer);
  const steps = stepsOf(occasion.event, triggers);
  const refusal = refusalOf(triggers);
  const recommended = steps.map((step) => recommendationOf(step, told)).filter(isDefined);
  const lacksInput = recommended.length < steps.length;
  const planned: Plan = { occasion, steps, mode, refusal };
  const fingerprint = fingerprintOf(planned, tree, hasher);
  const createdAt = new Date().toISOString();
  const isBlocked = refusal !== undefined && mode === 'execute';
  const run: Run = {
    schemaVersion: 1,
    id: savedIdOf(createdAt, hasher.content(createdAt + fingerprint)),
    createdAt,
    ...told,
    conversation: occasion.conversation,
    mode,
    status: isBlocked ? 'blocked' : lacksInput || triggers.problem ? 'warning' : 'ok',
    fingerprint,
    cached: false,
    recommendedCommands: recommended,
    executedCommands: [],
    summary: [],
    nextAction: recommended.length > 0 ? 'run-commands' : 'none',
    notes: [
      ...(refusal === undefined ? [] : [refusal]),
      ...(lacksInput ? ['To learn what a change would affect, give --files or --goal.'] : []),
    ],
    error: triggers.problem && sanitizer.scrub(triggers.problem),
  };
  return { run, occasion, tree };
}

/** A comma parts several, unless a file has it in its name. */
function listOf(files: readonly string[], tree: WorkingTree): string[] {
  const isWhole = (typed: string): boolean =>
    !typed.includes(',') || tree.files.some((path) => path.includes(',') && typed.endsWith(path));
  return unique(files.flatMap((typed) => (isWhole(typed) ? typed : typed.split(',')))).filter(
    Boolean,
  );
}
