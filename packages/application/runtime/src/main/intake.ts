import type { Start, TaskSpec } from '@codegenie/agent-model';
import { counted, shortCommit } from '@codegenie/contracts';
import { clipped, oneLine, sections, series } from '@codegenie/formats/markdown-text';
import * as z from 'zod';
import { runAgent } from '../agents.ts';
import { lessonsOf } from '../memory/recall.ts';
import { problemsOf, taskFields } from '../plans.ts';
import { bundleOf, type Run, type StepOfState } from '../run.ts';
import { gaveUp, requestInContext } from './conversation.ts';

const CLASSIFY = `Classify the request, and neither answer it nor do it. Look at the code only if you must.

- question: it asks for no change.
- task: a small change within the present design, which one person would make in one commit.
- design: a change of several parts, or to an interface, a dependency or the architecture.`;

const classificationSchema = () => {
  const { title, files } = taskFields();
  return z.object({ kind: z.enum(['question', 'task', 'design']), title: title.optional(), files });
};

export const classify: StepOfState = async (run) => {
  const { number, text } = run.state.session.request;
  const ending = await runAgent(run, {
    route: `${number}/classify`,
    role: 'main',
    root: run.options.root,
    brief: { task: `${CLASSIFY}\n\n${requestInContext(run)}` },
    result: classificationSchema(),
  });
  if (ending.status !== 'finished') return gaveUp('agent', ending);
  const { kind, files, title = clipped(oneLine(text), 72) } = ending.result;
  if (kind === 'question') return { type: 'request.is_question' };
  const none = { dependsOn: [], after: [], acceptance: [], checks: [] };
  const task: TaskSpec = { id: 'change', title, goal: text, files, ...none };
  const isSound = problemsOf({ summary: title, tasks: [task] }, []).length === 0;
  return { type: 'request.is_work', task: kind === 'task' && isSound ? task : undefined };
};

/** From the user's own files, so with what is not committed. */
export const answer: StepOfState = async (run) => {
  const { number, text } = run.state.session.request;
  const { root } = run.options;
  const ending = await runAgent(run, {
    route: `${number}/answer`,
    role: 'main',
    root,
    brief: {
      task: `Answer the question.\n\n${requestInContext(run)}`,
      architecture: sections({ ...lessonsOf(run), Context: await bundleOf(run, root, text) }),
    },
  });
  return ending.status === 'finished'
    ? { type: 'request.answered', text: ending.result }
    : gaveUp('agent', ending);
};

export const delegate: StepOfState = async (run) => {
  const { task } = run.state.session.request;
  const begun = await begin(run);
  return task
    ? { type: 'work.assigned', ...begun, plan: { summary: task.title, tasks: [task] } }
    : { type: 'design.requested', ...begun };
};

/** A request goes on from the one before it, unless the user's HEAD has moved since. */
async function begin({ ports, state }: Run): Promise<{ start: Start; notice: string }> {
  const userHead = await ports.checkout.head();
  const uncommitted = await ports.checkout.uncommitted();
  const { integration } = state.session;
  const earlier = integration?.userHead === userHead ? integration : undefined;
  const base = earlier?.head ?? userHead;
  const from =
    base === userHead ? shortCommit(base) : `${shortCommit(base)}, this session's earlier work`;
  const left =
    uncommitted.length > 0
      ? ` The tasks do not see your uncommitted work in ${counted(uncommitted.length, 'path')} ` +
        `(${oneLine(series(uncommitted, 3))}). To build on it, commit it first or use direct mode.`
      : '';
  return {
    start: { userHead, base, verified: earlier?.verified ?? base },
    notice: `Working in worktrees, from ${from}. Your own files stay as they are.${left}`,
  };
}
