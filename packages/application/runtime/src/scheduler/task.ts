import type { SessionEvent, Task, TaskStatus } from '@codegenie/agent-model';
import type { Worktree } from '@codegenie/contracts';
import { oneLine } from '@codegenie/formats/markdown-text';
import * as z from 'zod';
import { runAgent } from '../agents.ts';
import { evidenceOf, failureIn, failureOf } from '../checks/evidence.ts';
import { verify } from '../checks/verify.ts';
import { keepDebugRecord } from '../memory/debug-records.ts';
import { decide, type Run, taskOf } from '../run.ts';
import { worktreeOf } from '../worktrees.ts';
import { attempt } from './attempt.ts';
import { reviewBrief } from './briefs.ts';
import { afterFailure } from './retries.ts';

type Stage = (run: Run, task: Task, worktree: Worktree) => Promise<SessionEvent>;

const STAGES: Partial<Record<TaskStatus, Stage>> = {
  working: work,
  verifying: check,
  reviewing: review,
};

/** Takes a task from wherever it is until it is approved, or has stopped. */
export async function runTask(run: Run, key: string): Promise<void> {
  for (let task = taskOf(run, key); ; task = taskOf(run, key)) {
    const stage = STAGES[task.status];
    if (!stage) return;
    const event = await stage(run, task, await worktreeOf(run, key, task.commit as string));
    run.journal.activities.delete(key);
    decide(run, event, key);
  }
}

export function roundOf({ key, attempt: number }: Task): string {
  return `${key}/${number}`;
}

async function work(run: Run, task: Task, worktree: Worktree): Promise<SessionEvent> {
  const { key, spec, repair } = task;
  const report = await attempt(run, task, roundOf(task), worktree.path);
  const summary = run.ports.redact(report.summary);
  const subject = oneLine(task.report === undefined ? spec.title : `Amend "${spec.title}"`);
  const { head: commit } = await worktree.commit(`${subject}\n\n${summary.replaceAll('\0', '')}`);
  if (report.status === 'failed') {
    return afterFailure(task, failureOf(run, 'attempt', `The attempt has failed: ${summary}`));
  }
  if (report.status !== 'completed') {
    const status = report.status === 'needs_design' ? 'escalated' : 'blocked';
    return { type: 'task.stopped', task: key, status, reason: summary };
  }
  if (repair?.of === 'conflict' && !(await worktree.isAncestor(repair.commit, commit))) {
    await worktree.merge(repair.commit, subject);
    return afterFailure(
      task,
      failureOf(run, 'attempt', 'The merge was given up, and has been begun again.'),
    );
  }
  const marked = repair?.of === 'conflict' ? await worktree.withMarkers(repair.paths) : [];
  if (marked.length > 0) {
    return afterFailure(
      task,
      failureOf(run, 'attempt', `Conflict markers are left in ${marked.join(', ')}.`),
    );
  }
  return { type: 'task.attempted', task: key, commit, report: { ...report, summary } };
}

async function check(run: Run, task: Task, worktree: Worktree): Promise<SessionEvent> {
  const { key, spec, base = '', commit = '' } = task;
  const round = roundOf(task);
  const evidence = await verify(run, {
    round,
    worktree,
    base,
    commit,
    commands: spec.checks,
    task: key,
  });
  // What the tests have written is not to be committed by the next attempt.
  await worktree.reset(commit);
  const failure = failureIn(run, evidence);
  if (failure) return afterFailure(task, failure);
  keepDebugRecord(run, task, evidence);
  return { type: 'task.checked', task: key };
}

async function review(run: Run, task: Task, worktree: Worktree): Promise<SessionEvent> {
  const { key, base = '' } = task;
  const round = roundOf(task);
  const change = {
    paths: await worktree.changedSince(base),
    patch: await worktree.patchSince(base),
  };
  const ending = await runAgent(run, {
    route: `${round}/reviewer`,
    role: 'reviewer',
    root: worktree.path,
    task: key,
    brief: reviewBrief(run, task, change, evidenceOf(run, round)),
    result: z.object({
      verdict: z.enum(['approved', 'changes_requested', 'blocked']),
      comments: z.string().default('').describe('What must change, or what the user must decide.'),
    }),
  });
  const { verdict, comments } =
    ending.status === 'finished' ? ending.result : { verdict: 'blocked', comments: ending.reason };
  if (verdict === 'approved') return { type: 'task.approved', task: key };
  if (verdict === 'changes_requested') {
    return afterFailure(
      task,
      failureOf(run, 'review', `The reviewer asks for changes: ${comments}`),
    );
  }
  return {
    type: 'task.stopped',
    task: key,
    status: 'blocked',
    reason: `It is not approved: ${comments}`,
  };
}
