import { hasStopped, type Task, UNDER_WAY } from '@codegenie/agent-model';
import { throwIfAborted } from '@codegenie/contracts';
import {
  bundleOf,
  decide,
  integrationOf,
  plannedTasks,
  type Run,
  type StepOfState,
  taskOf,
} from '../run.ts';
import { cleanWorktreeOf, integrationWorktree, worktreeOf } from '../worktrees.ts';
import { type Footprint, overlap, readyAmong } from './readiness.ts';
import { runTask } from './task.ts';

export function waveOf(run: Run): Task[] {
  return integrationOf(run).wave.map((key) => taskOf(run, key));
}

/** Tasks that a revision has left under way are finished first. */
export const planWave: StepOfState = async (run) => {
  const tasks = plannedTasks(run);
  const underWay = tasks.filter(({ status }) => UNDER_WAY.includes(status));
  const wave = underWay.length > 0 ? underWay : await independentOf(run, readyAmong(tasks));
  return { type: 'wave.planned', tasks: wave.map(({ key }) => key) };
};

async function independentOf(run: Run, ready: readonly Task[]): Promise<readonly Task[]> {
  if (ready.length < 2) return ready;
  const { path } = await integrationWorktree(run);
  const chosen = new Map<Task, Footprint>();
  for (const task of ready) {
    if (chosen.size === run.options.parallelTasks) break;
    const footprint = await footprintOf(run, path, task.spec.files);
    if (![...chosen.values()].some((other) => overlap(footprint, other)))
      chosen.set(task, footprint);
  }
  return [...chosen.keys()];
}

async function footprintOf(
  { ports, signal }: Run,
  root: string,
  writes: readonly string[],
): Promise<Footprint> {
  try {
    return { writes, reaches: await ports.code.reach(root, writes, signal) };
  } catch {
    throwIfAborted(signal);
    // Where the graph cannot tell, the task runs alone.
    return { writes: [], reaches: [] };
  }
}

export const dispatch: StepOfState = async (run) => {
  const { head, verified } = integrationOf(run);
  const pending = waveOf(run).filter(({ status }) => status === 'pending');
  // All start from the same commit, so one graph serves them all.
  const root = pending.length > 0 ? (await integrationWorktree(run)).path : '';
  for (const task of pending) {
    const { key, spec, repair, commit = head } = task;
    // The tests that a repair must mend are those of the whole change that broke them.
    const base = task.base ?? (repair?.of === 'integration' ? verified : head);
    if (repair?.of === 'conflict' && commit === base)
      await (await cleanWorktreeOf(run, key, commit)).merge(repair.commit, spec.title);
    else await worktreeOf(run, key, commit);
    const context = await bundleOf(run, root, `${spec.title}\n${spec.goal}`, spec.files);
    const bundle = run.journal.saveArtifact(`${spec.id}-context.md`, context, key);
    decide(run, { type: 'task.started', task: key, base, commit, bundle }, key);
  }
  return { type: 'wave.dispatched' };
};

/** An error in one task lets the others come to rest, so that none is cut off in a command. */
export const monitor: StepOfState = async (run) => {
  const results = await Promise.allSettled(waveOf(run).map(({ key }) => runTask(run, key)));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  return { type: 'wave.settled' };
};

/** Blocks whatever needs a task that has stopped. */
export const collect: StepOfState = (run) => {
  for (;;) {
    const tasks = plannedTasks(run);
    const stopped = tasks
      .filter(hasStopped)
      .map(({ spec, repair }) =>
        repair?.of === 'conflict' ? taskOf(run, repair.task).spec.id : spec.id,
      );
    const needs = ({ spec }: Task): string | undefined =>
      spec.dependsOn.find((id) => stopped.includes(id));
    const task = tasks.find((each) => each.status === 'pending' && needs(each));
    if (!task) return { type: 'wave.collected' };
    const reason = `It needs ${needs(task)}.`;
    decide(run, { type: 'task.stopped', task: task.key, status: 'blocked', reason }, task.key);
  }
};
