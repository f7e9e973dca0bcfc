import { currentTasks, type Evidence, type RequestEnding, type Task } from '@codegenie/agent-model';
import { counted, figure, groupBy, shortCommit, unique } from '@codegenie/contracts';
import { clipped, code, codeBlock, oneLine, sections } from '@codegenie/formats/markdown-text';
import { evidenceOf } from '../checks/evidence.ts';
import { integrationOf, plannedTasks, type Run } from '../run.ts';

/** A judgment: a command that names many files is whole only in the saved summary. */
const LINE_LENGTH = 300;

const OUTCOMES: Record<Evidence['outcome'], string> = {
  passed: 'passed',
  failed: 'failed',
  flagged: 'flagged',
  not_run: 'not run',
  started: 'not run',
};

export function statusOf(run: Run): RequestEnding['status'] {
  const { request, scheduler } = run.state.session;
  const { head, base, verified } = integrationOf(run);
  if (request.stop) return request.stop.status;
  if (scheduler === 'BLOCKED') return 'blocked';
  if (head !== verified) return 'unverified';
  return head === base ? 'unchanged' : 'completed';
}

/** From the projections alone: no model words it. `brief` is for a terminal, and `whole` is Markdown. */
export function summaryOf(run: Run, branch: string | undefined): { brief: string; whole: string } {
  const { session } = run.state;
  const { rounds, userHead } = integrationOf(run);
  const tasks = currentTasks(run.state).filter((task) => task.status !== 'dropped' || task.branch);
  const checks = rounds.flatMap((round) => evidenceOf(run, round));
  const risks = unique(tasks.flatMap(({ report }) => report?.risks ?? [])).map(oneLine);
  const block = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0
      ? [[heading, ...lines.map((line) => `  ${clipped(line, LINE_LENGTH)}`)].join('\n')]
      : [];
  const where = branch
    ? `Branch: ${branch}\nTo see it: git diff ${shortCommit(userHead)} ${branch}\nTo take it: git merge ${branch}`
    : 'No change was merged.';
  const brief = [
    headlineOf(run),
    ...(branch || statusOf(run) !== 'unchanged' ? [where] : []),
    ...block('Tasks', tasks.map(taskLine)),
    ...block('Checks of the merged work', unique(checks.map(checkLine))),
    ...block('Risks', risks),
  ].join('\n\n');

  const all = [...run.state.evidence.values()].filter(({ round }) =>
    round.startsWith(`${session.request.number}/`),
  );
  const fenced = (text: string): string => codeBlock('text', text.split(/\r?\n/));
  const whole = sections({
    Request: fenced([session.request.text, ...session.request.changes].join('\n\n')),
    Outcome: fenced(
      `${brief}\n\nTokens: ${figure(session.usage.input + session.usage.output)} in the session`,
    ),
    'What the agents say': tasks
      .flatMap(({ spec, summary }) => (summary ? [`${code(spec.id)}\n\n${fenced(summary)}`] : []))
      .join('\n\n'),
    'Every check': fenced(
      [...groupBy(all, ({ round, commit }) => `${round} at ${shortCommit(commit)}`)]
        .flatMap(([heading, ofRound]) => [
          heading,
          ...ofRound.flatMap((check) => checkInFull(run, check)),
        ])
        .join('\n'),
    ),
  });
  return { brief, whole: `${whole}\n` };
}

function headlineOf(run: Run): string {
  const tasks = plannedTasks(run).filter(({ repair }) => !repair);
  const merged = tasks.filter(({ status }) => status === 'merged').length;
  const progress = `${merged} of ${counted(tasks.length, 'task')} merged`;
  const { head, checked, failure, verified } = integrationOf(run);
  const again = `/retry, or "codegenie run --resume ${run.ports.store.id} /retry",`;
  const status = statusOf(run);
  if (status === 'completed') return `Done: ${progress}, and every check has passed.`;
  if (status === 'unchanged') {
    const said = oneLine(tasks.map(({ summary }) => summary).join(' '));
    return `Nothing was changed. ${clipped(said, LINE_LENGTH)}`.trim();
  }
  if (status === 'unverified') {
    return `Not verified: ${progress}, but a check did not run or needs your judgment. ${again} checks again.`;
  }
  const isUnchecked = head !== verified && head !== checked;
  const soundness = isUnchecked
    ? ' The merged work is not checked.'
    : failure
      ? ' The merged work fails its checks.'
      : '';
  return `${status === 'blocked' ? 'Blocked' : 'Stopped'}: ${progress}.${soundness} ${again} goes on.`;
}

function taskLine({ spec, status, attempt, reason, branch, base, commit }: Task): string {
  const state = status === 'merged' && commit === base ? 'no change' : status;
  const tries = attempt > 1 ? ` (${attempt} attempts)` : '';
  const notes = [`${spec.id}: ${spec.title}${tries}`, branch && `Kept on ${branch}`, reason];
  return `${state.padEnd(9)}  ${oneLine(notes.filter(Boolean).join('. '))}`;
}

function checkLine({ outcome, name, detail }: Evidence): string {
  const [first] = detail.split('\n');
  return `${OUTCOMES[outcome].padEnd(9)}  ${oneLine(first ? `${name}: ${first}` : name)}`;
}

/** With the file of its log, or else all that it has found. */
function checkInFull({ state }: Run, check: Evidence): string[] {
  const file = check.artifact && state.artifacts.get(check.artifact)?.file;
  const more = file ? [file] : check.detail.split('\n').slice(1);
  return [`  ${checkLine(check)}`, ...more.map((line) => `             ${line}`)];
}
