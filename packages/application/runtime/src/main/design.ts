import type { Plan, SessionEvent } from '@codegenie/agent-model';
import { bullets, sections } from '@codegenie/formats/markdown-text';
import { runAgent } from '../agents.ts';
import { lessonsOf } from '../memory/recall.ts';
import { planSchema, planText, problemsOf } from '../plans.ts';
import { bundleOf, confirm, plannedTasks, type Run, type StepOfState } from '../run.ts';
import { integrationWorktree } from '../worktrees.ts';
import { requestInContext } from './conversation.ts';
import { nextRemark } from './inbox.ts';

/** A judgment. */
const TRIES = 3;

const DESIGN = `Design the tasks that fulfil the request. Each must leave the tests passing. Those whose files do not
affect each other run at the same time, so name every file that a task will write.`;

const REVISE = `Revise the plan, and give all of the tasks that are still to be done. One that you give exactly as it
was goes on from where it is, unless it has stopped. A changed one starts afresh, and one that you leave
out is dropped. Merged work stays: to change or revert it, add a task.`;

export const design: StepOfState = async (run) => {
  const {
    request,
    design: { round, refusals, reason },
  } = run.state.session;
  const last = refusals.at(-1);
  if (last && refusals.length >= TRIES) {
    return withoutPlan(run, 'failed', `No plan could be run. ${last.problems.join(' ')}`);
  }
  const { path: root } = await integrationWorktree(run);
  const goal = [request.text, ...request.changes].join('\n');
  const ending = await runAgent(run, {
    route: `${request.number}/design-${round}`,
    role: 'designer',
    root,
    brief: {
      task: [DESIGN, ...(reason ? [REVISE] : []), requestInContext(run)].join('\n\n'),
      architecture: sections({ ...lessonsOf(run), Context: await bundleOf(run, root, goal) }),
      evidence: sections({
        ...(reason && { 'Why the plan is revised': reason, 'The plan so far': planSoFar(run) }),
        'Your last plan': last && JSON.stringify(last.plan),
        'Why that cannot be run': last && bullets(last.problems),
      }),
    },
    result: planSchema(),
  });
  if (ending.status !== 'finished') {
    return withoutPlan(run, 'failed', `The designer gave up: ${ending.reason}`);
  }
  const plan = ending.result;
  const merged = plannedTasks(run).filter(({ status }) => status === 'merged');
  const problems = problemsOf(
    plan,
    merged.map(({ spec }) => spec),
  );
  return problems.length > 0
    ? { type: 'plan.refused', plan, problems }
    : { type: 'plan.proposed', plan, text: planText(plan) };
};

export const confirmPlan: StepOfState = async (run) => {
  const { acceptsPlans, isAttended } = run.options;
  const remark = nextRemark(run);
  if (remark) return { type: 'revision.requested', input: remark.id, reason: remark.text };
  if (acceptsPlans || (await confirm(run, 'Run this plan?'))) return { type: 'plan.accepted' };
  const why = isAttended
    ? 'You have rejected the plan.'
    : 'Nobody could confirm the plan. --yes accepts it unasked.';
  return withoutPlan(run, 'rejected', why);
};

/** If a plan was accepted before, that one stands. */
function withoutPlan({ state }: Run, status: 'failed' | 'rejected', reason: string): SessionEvent {
  return state.session.design.accepted
    ? { type: 'revision.dropped', reply: `${reason} The earlier plan stands.` }
    : { type: 'request.stopped', status, reason };
}

function planSoFar(run: Run): string {
  const { proposal } = run.state.session.design;
  const proposed = (plan: Plan): string[] =>
    plan.tasks.map((spec) => `proposed: ${JSON.stringify(spec)}`);
  return bullets([
    ...plannedTasks(run)
      .filter(({ repair }) => !repair)
      .map(({ status, spec }) => `${status}: ${JSON.stringify(spec)}`),
    ...(proposal ? proposed(proposal) : []),
  ]);
}
