import { type Brief, type Evidence, lengthWithin, type Task } from '@codegenie/agent-model';
import { withoutMiddle } from '@codegenie/contracts';
import { bullets, sections } from '@codegenie/formats/markdown-text';
import { requestOf } from '../main/conversation.ts';
import { earlierFixes } from '../memory/debug-records.ts';
import { lessonsOf } from '../memory/recall.ts';
import { plannedTasks, type Run } from '../run.ts';
import { covers } from './readiness.ts';

/* Judgments. The reviewer can read the rest. */
const PATCH_LENGTH = 40_000;
const PATCH_SHARE = 0.15;

const WORK = `Do this task, and only this one. You are in a worktree of your own. Do not commit: when you have finished,
your change is committed, checked by its affected tests and reviewed.`;

const REVIEW =
  'Review the change made for this task. A check that is flagged or was not run is for you to judge.';

export function workBrief(run: Run, task: Task): Brief {
  const last = task.failures.at(-1);
  const earlier = task.failures.slice(0, -1).map(({ text }) => text.split('\n')[0] ?? '');
  return {
    task: `${WORK}\n\n${specOf(run, task)}`,
    architecture: sections({
      'The plan': planOf(run),
      ...lessonsOf(run),
      Context: task.bundle && run.ports.store.readArtifact(task.bundle),
    }),
    evidence: sections({
      'What the last attempt did, which is in the files': last && task.report?.summary,
      'What is wrong': last?.text,
      'What was wrong before that': bullets(earlier),
      'How this failure was mended before': last && earlierFixes(run, last),
    }),
  };
}

export function reviewBrief(
  run: Run,
  task: Task,
  { paths, patch }: { readonly paths: readonly string[]; readonly patch: string },
  evidence: readonly Evidence[],
): Brief {
  const { files } = task.spec;
  const stray = paths.filter(
    (path) => files.length > 0 && !files.some((area) => covers(area, path)),
  );
  return {
    task: `${REVIEW}\n\n${specOf(run, task)}`,
    architecture: sections({ 'The plan': planOf(run), ...lessonsOf(run) }),
    evidence: sections({
      'What its author says': task.report?.summary,
      Checks: bullets(
        evidence.map(({ name, outcome, detail }) => `${name}: ${outcome}. ${detail}`),
      ),
      'Changed, though the plan does not name them': bullets(stray),
      'The change': shownOf(run, patch) || 'Nothing was changed.',
    }),
  };
}

function shownOf({ ports }: Run, patch: string): string {
  const text = ports.redact(patch);
  const room = lengthWithin(text, ports.model.capabilities.contextWindow * PATCH_SHARE);
  const note = '[The middle of the change is left out. Read the changed files for it.]';
  return withoutMiddle(text, Math.min(PATCH_LENGTH, room), note);
}

function specOf(run: Run, { spec }: Task): string {
  const own = sections({
    [`Task ${spec.id}: ${spec.title}`]: spec.goal,
    'Files to write': bullets(spec.files),
    'Done when': bullets(spec.acceptance),
    'Commands that must pass': bullets(spec.checks),
  });
  return spec.goal === run.state.session.request.text ? own : `${own}\n\n${requestOf(run)}`;
}

function planOf(run: Run): string {
  const tasks = plannedTasks(run).map(
    ({ spec, status, summary }) =>
      `${spec.id}: ${spec.title}${status === 'merged' ? `. Merged: ${summary}` : ''}`,
  );
  return `${run.state.session.design.accepted?.summary}\n\n${bullets(tasks)}`;
}
