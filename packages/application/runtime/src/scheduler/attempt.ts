import type { Brief, Report, Step, Task } from '@codegenie/agent-model';
import { messageOf, withoutMiddle } from '@codegenie/contracts';
import { sections } from '@codegenie/formats/markdown-text';
import * as z from 'zod';
import { runAgent, stepsOf } from '../agents.ts';
import { rulesOf } from '../memory/recall.ts';
import type { RuntimePorts } from '../ports.ts';
import type { Run } from '../run.ts';
import { workBrief } from './briefs.ts';

/** A judgment. */
const SUMMARY_LENGTH = 2000;
/** Marks a command that did not start, or that the runtime itself has stopped. It may run again. */
const WITHDRAWN = 'withdrawn';

const reportSchema = () =>
  z.object({
    status: z
      .enum(['completed', 'failed', 'needs_design', 'needs_user'])
      .default('completed')
      .describe(
        'needs_design if the plan or an interface must change; needs_user for their decision.',
      ),
    summary: z.string().trim().min(1).describe('What you changed and why, or what is in the way.'),
    risks: z.array(z.string()).default([]),
  });

const debugReportSchema = () =>
  reportSchema().extend({
    cause: z.string().trim().min(1).describe('The cause, and what shows it.'),
  });

/** A failing check is for the debugger, and all else for the executor. */
export async function attempt(run: Run, task: Task, round: string, root: string): Promise<Report> {
  const role = task.failures.at(-1)?.of === 'checks' ? 'debugger' : 'executor';
  // An agent whose worktree has been deleted starts afresh, since its edits went with that.
  const route = `${round}/${role}@${run.state.worktrees.get(task.key)?.event}`;
  const brief = workBrief(run, task);
  const { runExecutor } = run.ports;
  run.journal.activities.set(task.key, role);
  if (role === 'executor' && runExecutor)
    return byCommand(run, runExecutor, { route, root, brief });
  const result: z.ZodType<Report> = role === 'debugger' ? debugReportSchema() : reportSchema();
  const ending = await runAgent(run, { route, role, root, brief, result, task: task.key });
  return ending.status === 'finished'
    ? ending.result
    : failed(`The ${role} gave up: ${ending.reason}`);
}

/** The whole of the agent's run is one effect. If that was cut short, the next attempt is told so. */
async function byCommand(
  run: Run,
  start: NonNullable<RuntimePorts['runExecutor']>,
  { route, root, brief }: { route: string; root: string; brief: Brief },
): Promise<Report> {
  const { journal, signal } = run;
  const record = (step: Step): void => journal.record({ type: 'agent.stepped', step }, route);
  const callId = 'executor';
  const earlier = stepsOf(run, route).at(-1);
  if (!earlier || (earlier.kind === 'outcome' && earlier.callId === WITHDRAWN)) {
    const rules = sections({ Rules: rulesOf(run).join('\n\n') });
    const prompt = [brief.task, rules, brief.evidence, brief.architecture]
      .filter(Boolean)
      .join('\n\n');
    record({ kind: 'effect', callId });
    const { failure, output, log } = await start({ cwd: root, prompt, signal }).catch((error) => {
      record({
        kind: 'outcome',
        callId: WITHDRAWN,
        outcome: { content: messageOf(error), isError: true },
      });
      throw error;
    });
    const content = withoutMiddle(
      (failure ? `The agent command ${failure}.\n${log}` : output).trim(),
      SUMMARY_LENGTH,
    );
    record({
      kind: 'outcome',
      callId,
      outcome: { content, isError: failure !== undefined },
    });
    journal.saveArtifact('executor.log', log, route);
  }
  const last = stepsOf(run, route).at(-1);
  if (last?.kind !== 'outcome') {
    return failed('The agent command was cut short. What it had changed is in the files.');
  }
  const { content, isError } = last.outcome;
  return isError ? failed(content) : { status: 'completed', summary: content, risks: [] };
}

function failed(summary: string): Report {
  return { status: 'failed', summary, risks: [] };
}
