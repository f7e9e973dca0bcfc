import { currentTasks, type RequestEnding } from '@codegenie/agent-model';
import { learn } from '../memory/mining.ts';
import { decide, integrationOf, type Run, type StepOfState } from '../run.ts';
import { existingWorktree } from '../worktrees.ts';
import { statusOf, summaryOf } from './summary.ts';

export const summarize: StepOfState = async (run) => {
  const { request, design } = run.state.session;
  if (!request.ending) {
    const ending = design.accepted ? await handOver(run) : endingWithoutWork(run);
    decide(run, { type: 'request.summarized', ending });
  }
  // Only now, when a branch holds all that was in them.
  await run.ports.worktrees.clear();
  if (design.accepted && !request.stop) await learn(run);
  return { type: 'request.ended' };
};

function endingWithoutWork({ state }: Run): RequestEnding {
  const { status = 'failed', reason = '' } = state.session.request.stop ?? {};
  return { status, summary: reason };
}

async function handOver(run: Run): Promise<RequestEnding> {
  const { ports, state, journal } = run;
  const { head, userHead } = integrationOf(run);
  const name = branchNameOf(run);
  await keepUnmerged(run, name);
  const branch = head === userHead ? undefined : await ports.checkout.leaveBranch(name, head);
  const summary = summaryOf(run, branch);
  const saved = state.artifacts.get(journal.saveArtifact('summary.md', summary.whole));
  return { status: statusOf(run), summary: `${summary.brief}\n\nEvidence: ${saved?.file}`, branch };
}

/** Whatever a task has done, finished or not, gets a branch of its own. */
async function keepUnmerged(run: Run, name: string): Promise<void> {
  for (const { key, spec, status, base, commit: latest } of currentTasks(run.state)) {
    if (status === 'merged' || latest === undefined) continue;
    const worktree = await existingWorktree(run, key);
    const commit = (await worktree?.commit(`Unfinished: ${spec.title}`))?.head ?? latest;
    if (commit === base) continue;
    const branch = await run.ports.checkout.leaveBranch(`${name}-${spec.id}`, commit);
    decide(run, { type: 'task.kept', task: key, commit, branch });
  }
}

function branchNameOf({ state, ports }: Run): string {
  const words = state.session.request.text.toLowerCase().match(/[a-z\d]{1,16}/g) ?? [];
  return `codegenie/${[...words.slice(0, 5), ports.store.id.slice(-6)].join('-')}`;
}
