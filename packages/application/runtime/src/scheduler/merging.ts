import {
  currentTasks,
  hasStopped,
  type Repair,
  type Task,
  type TaskSpec,
} from '@codegenie/agent-model';
import { unique } from '@codegenie/contracts';
import { bullets, oneLine } from '@codegenie/formats/markdown-text';
import { evidenceOf, failureIn, isAllPassed } from '../checks/evidence.ts';
import { verify } from '../checks/verify.ts';
import { decide, integrationOf, plannedTasks, type Run, type StepOfState } from '../run.ts';
import { integrationWorktree } from '../worktrees.ts';
import { readyAmong } from './readiness.ts';
import { roundOf } from './task.ts';
import { waveOf } from './waves.ts';

/** A judgment: how often in one request merged work is repaired. */
const INTEGRATION_REPAIRS = 3;

/** What a task depends on was merged by an earlier wave, so the plan's order is one of dependency. */
export const mergeWave: StepOfState = async (run) => {
  for (const task of waveOf(run).filter(({ status }) => status === 'approved')) {
    const { key, spec, commit = '' } = task;
    const worktree = await integrationWorktree(run);
    const { head, conflicts: paths } = await worktree.merge(
      commit,
      `Merge "${oneLine(spec.title)}"`,
    );
    if (paths.length === 0) decide(run, { type: 'task.merged', task: key, head }, key);
    else
      addRepair(run, conflictTask(run, task, paths), { of: 'conflict', task: key, commit, paths });
  }
  const hasConflict = waveOf(run).some(({ status }) => status === 'conflicted');
  return { type: hasConflict ? 'wave.conflicted' : 'wave.merged' };
};

/** Checks all that has changed since the last commit that passed. */
export const checkWave: StepOfState = async (run) => {
  const { head, verified, checked, request, waves } = integrationOf(run);
  if (head === verified || head === checked)
    return { type: 'wave.checked', isVerified: head === verified };
  const commands = openChecks(run);
  const standing = waveOf(run).find(
    (task) =>
      task.commit === head &&
      task.base === verified &&
      commands.every((command) => task.spec.checks.includes(command)) &&
      isAllPassed(evidenceOf(run, roundOf(task))),
  );
  // This very change has passed these very checks.
  if (standing) return { type: 'wave.checked', round: roundOf(standing), isVerified: true };

  const round = `${request}/wave-${waves}`;
  const worktree = await integrationWorktree(run);
  const evidence = await verify(run, { round, worktree, base: verified, commit: head, commands });
  return {
    type: 'wave.checked',
    round,
    isVerified: isAllPassed(evidence),
    failure: failureIn(run, evidence),
  };
};

export const continueOrEnd: StepOfState = (run) => {
  const { failure, head, checked } = integrationOf(run);
  const isBroken = failure && head === checked;
  const repairs = plannedTasks(run).filter(({ repair }) => repair?.of === 'integration');
  if (isBroken && repairs.every(({ status }) => status === 'merged')) {
    if (repairs.length >= INTEGRATION_REPAIRS) return { type: 'schedule.blocked' };
    addRepair(run, integrationTask(run), { of: 'integration', failure });
  }
  const tasks = plannedTasks(run);
  if (readyAmong(tasks).length > 0) return { type: 'schedule.continued' };
  const isDone = !tasks.some((task) => hasStopped(task) || task.status === 'pending');
  return { type: isDone ? 'schedule.completed' : 'schedule.blocked' };
};

function addRepair(
  run: Run,
  spec: Omit<TaskSpec, 'id' | 'dependsOn' | 'after'>,
  repair: Repair,
): void {
  const taken = currentTasks(run.state).filter((task) => task.repair).length;
  // No designer's id has a dot.
  const id = `repair.${taken + 1}`;
  decide(run, { type: 'repair.added', spec: { id, ...spec, dependsOn: [], after: [] }, repair });
}

function conflictTask(run: Run, { spec }: Task, paths: readonly string[]) {
  return {
    title: `Merge "${spec.title}", resolving its conflicts`,
    goal:
      `A merge has stopped with conflicts in:\n${bullets(paths)}\n\nEdit those files so that both sides' ` +
      `intent is kept and no marker is left. Do not commit or abort the merge.\n\n` +
      `The incoming side: ${spec.goal}\n\nAlready merged:\n${mergedGoals(run)}`,
    files: unique([...paths, ...spec.files]),
    acceptance: spec.acceptance,
    checks: spec.checks,
  };
}

function integrationTask(run: Run) {
  return {
    title: 'Repair the merged work',
    goal: `Merged, these tasks fail their checks. Mend that, and keep what each was for.\n${mergedGoals(run)}`,
    files: unique(unverifiedTasks(run).flatMap(({ spec }) => spec.files)),
    acceptance: [],
    checks: openChecks(run),
  };
}

function mergedGoals(run: Run): string {
  const merged = plannedTasks(run).filter(({ status, repair }) => status === 'merged' && !repair);
  return bullets(merged.map(({ spec }) => spec.goal));
}

function unverifiedTasks(run: Run): Task[] {
  return plannedTasks(run).filter(({ status, isVerified }) => status === 'merged' && !isVerified);
}

function openChecks(run: Run): string[] {
  return unique(unverifiedTasks(run).flatMap(({ spec }) => spec.checks));
}
