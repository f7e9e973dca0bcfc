import type { Session } from '@codegenie/agent-model';
import { bullets, sections } from '@codegenie/formats/markdown-text';
import * as z from 'zod';
import { runAgent } from '../agents.ts';
import { plannedTasks, type StepOfState } from '../run.ts';
import { SCHEDULER_STEPS } from '../scheduler/index.ts';
import { requestOf } from './conversation.ts';
import { nextRemark } from './inbox.ts';

const WEIGH = `The user has said something while the tasks run. Decide what follows.

- continue: it changes no task. Answer it in the reply.
- revise: it changes what is to be done, so the designer must revise the plan.
- cancel: they want the work to stop.`;

/** One step of the scheduler, or what follows from its end. */
export const execute: StepOfState = (run) => {
  const { scheduler, design } = run.state.session;
  if (nextRemark(run)) return { type: 'execution.interrupted' };
  const step = SCHEDULER_STEPS[scheduler];
  if (step) return step(run);
  const escalated = plannedTasks(run).filter(({ status }) => status === 'escalated');
  // The designer has one try. After that it is for the user.
  if (escalated.length === 0 || design.wasEscalated) return { type: 'execution.ended' };
  const reasons = escalated.map(
    ({ spec, reason, failures }) =>
      `${spec.id} has stopped: ${reason}\n${failures.at(-1)?.text ?? ''}`,
  );
  return { type: 'revision.requested', reason: bullets(reasons) };
};

export const weighInput: StepOfState = async (run) => {
  const { id: input, text } = nextRemark(run) as Session['inbox'][number];
  const tasks = plannedTasks(run).map(
    ({ spec, status }) => `${spec.id} (${status}): ${spec.title}`,
  );
  const about = sections({ 'The tasks': bullets(tasks), 'What the user now says': text });
  const ending = await runAgent(run, {
    route: `${run.state.session.request.number}/input-${input}`,
    role: 'main',
    root: run.options.root,
    brief: { task: `${WEIGH}\n\n${requestOf(run)}\n\n${about}` },
    result: z.object({
      action: z.enum(['continue', 'revise', 'cancel']),
      reply: z.string().default(''),
    }),
  });
  // What could not be weighed is not passed over.
  const { action, reply } =
    ending.status === 'finished' ? ending.result : { action: 'revise', reply: '' };
  if (action === 'continue') return { type: 'execution.continued', input, reply };
  if (action === 'revise') return { type: 'revision.requested', input, reason: text };
  return { type: 'request.stopped', status: 'cancelled', reason: 'Stopped at your request.' };
};
