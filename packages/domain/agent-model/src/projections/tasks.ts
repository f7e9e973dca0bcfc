import type { Recorded } from '../events.ts';
import { currentTasks, type State } from '../state.ts';
import type { Plan, Repair, Task, TaskSpec, TaskStatus } from '../tasks.ts';

export const UNDER_WAY: readonly TaskStatus[] = ['working', 'verifying', 'reviewing', 'approved'];
const STOPPED: readonly TaskStatus[] = ['failed', 'escalated', 'blocked', 'cancelled'];

export function tasksChangedBy(state: State, event: Recorded): Task[] {
  switch (event.type) {
    case 'work.assigned':
      return adopt(state, event.plan);
    case 'plan.accepted':
      return adopt(state, state.session.design.proposal as Plan);
    case 'repair.added':
      return addRepair(state, event.spec, event.repair);
    case 'request.stopped':
      return currentTasks(state)
        .filter(({ status }) => status === 'pending' || UNDER_WAY.includes(status))
        .map((task) => ({ ...task, status: 'cancelled' }));
    case 'request.reopened':
      return currentTasks(state).filter(hasStopped).map(reopened);
    case 'wave.checked':
      return currentTasks(state)
        .filter((task) => event.isVerified && task.status === 'merged' && !task.isVerified)
        .map((task) => ({ ...task, isVerified: true }));
    default: {
      const task = 'task' in event && typeof event.task === 'string' && state.tasks.get(event.task);
      return task ? advance(state, task, event) : [];
    }
  }
}

export function hasStopped({ status }: Task): boolean {
  return STOPPED.includes(status);
}

export function isSameSpec(one: TaskSpec, other: TaskSpec): boolean {
  const fields = Object.keys(one) as (keyof TaskSpec)[];
  return fields.every((field) => JSON.stringify(one[field]) === JSON.stringify(other[field]));
}

function advance(state: State, task: Task, event: Recorded): Task[] {
  const attempt = task.attempt + 1;
  switch (event.type) {
    case 'task.started': {
      const { base, commit, bundle } = event;
      return [{ ...task, status: 'working', attempt, base, commit, bundle }];
    }
    case 'task.attempted': {
      const { commit, report } = event;
      const summary = (report.cause !== undefined && task.summary) || report.summary;
      return [{ ...task, status: 'verifying', commit, report, summary }];
    }
    case 'task.checked':
      return [{ ...task, status: 'reviewing' }];
    case 'task.approved':
      return [{ ...task, status: 'approved' }];
    case 'task.retried':
      return [{ ...task, status: 'working', attempt, failures: [...task.failures, event.failure] }];
    case 'task.stopped': {
      const failures = event.failure ? [...task.failures, event.failure] : task.failures;
      return [{ ...task, status: event.status, reason: event.reason, failures }];
    }
    case 'task.merged': {
      const repaired = task.repair?.of === 'conflict' && state.tasks.get(task.repair.task);
      const merged: Task = { ...task, status: 'merged', branch: undefined };
      return repaired ? [merged, ...advance(state, repaired, event)] : [merged];
    }
    case 'task.kept':
      return [{ ...task, commit: event.commit, branch: event.branch }];
    default:
      return [];
  }
}

/** A task that the new plan has unchanged goes on. What is merged stays, and the rest is dropped. */
function adopt(state: State, plan: Plan): Task[] {
  const earlier = currentTasks(state).filter(({ status }) => status !== 'dropped');
  const kept = earlier.filter(
    (task) =>
      task.status === 'merged' ||
      (!task.repair && !hasStopped(task) && plan.tasks.some((one) => isSameSpec(one, task.spec))),
  );
  const added = plan.tasks.filter(({ id }) => !kept.some(({ spec }) => spec.id === id));
  return [
    ...earlier
      .filter((task) => !kept.includes(task))
      .map((task): Task => ({ ...task, status: 'dropped' })),
    // Its repair has been dropped, so the merge is tried again.
    ...kept
      .filter(({ status }) => status === 'conflicted')
      .map((task): Task => ({ ...task, status: 'approved' })),
    ...added.map((spec) => taskOf(state, spec)),
  ];
}

function addRepair(state: State, spec: TaskSpec, repair: Repair): Task[] {
  const task = { ...taskOf(state, spec), repair };
  if (repair.of === 'integration') return [{ ...task, failures: [repair.failure] }];
  return [{ ...(state.tasks.get(repair.task) as Task), status: 'conflicted' }, task];
}

/** It goes on from its latest commit, and still knows what was last wrong. */
function reopened(task: Task): Task {
  return { ...task, status: 'pending', reason: undefined, failures: task.failures.slice(-1) };
}

function taskOf({ session: { request, design } }: State, spec: TaskSpec): Task {
  const key = `${request.number}/${design.round}.${spec.id}`;
  return { key, request: request.number, spec, status: 'pending', attempt: 0, failures: [] };
}
