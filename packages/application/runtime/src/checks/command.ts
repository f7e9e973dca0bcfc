import { type Artifact, evidenceKey, type ToolOutcome } from '@codegenie/agent-model';
import { throwIfAborted, unique, withoutMiddle } from '@codegenie/contracts';
import { confirm, type Run } from '../run.ts';
import { toolHostOf } from '../tool-host.ts';
import { type Finding, withoutNumbers } from './evidence.ts';
import type { Subject } from './subject.ts';

/* Judgments. */
const OUTPUT_LENGTH = 8000;
const TIMEOUT_SECONDS = 1800;

const DENIED = "It was not permitted. --trust permits the project's builds and tests.";

/** The shell's codes for a program that it cannot find or start. */
const NOT_STARTED = [126, 127];
/** The launchers of the recommended commands exit as a failing test does when the runner is missing. */
const NO_RUNNER =
  /No module named '?(pytest|django)\b|npx canceled due to missing packages|could not determine executable to run|ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL.*not found|Couldn't find (a script named|the node_modules state file)|error Command ".*" not found/;

/** Through the toolbox, and so the permission engine. */
export async function runCheck(
  run: Run,
  { round, commit, worktree, task }: Subject,
  name: string,
): Promise<void> {
  const { journal, ports, signal, state } = run;
  const record = (finding: Omit<Finding, 'name'> & { log?: Artifact | undefined }): void =>
    journal.record({ type: 'check.recorded', round, commit, name, ...finding }, round);
  const earlier = state.evidence.get(evidenceKey({ round, name }));
  if (earlier && earlier.outcome !== 'started') return;
  if (earlier && !(await confirm(run, `This check was cut short: ${name}\nRun it again?`))) {
    return record({ outcome: 'not_run', detail: 'It was cut short, and is not repeated unasked.' });
  }

  if (task) journal.activities.set(task, `checking: ${name}`);
  const scope = { role: 'executor', root: worktree.path, taskId: task } as const;
  const toolbox = await ports.openToolbox(scope, toolHostOf(run, round, task));
  const input = { command: name, timeoutSeconds: TIMEOUT_SECONDS };
  const onEffect = (): void => record({ outcome: 'started', detail: '' });
  const outcome = await toolbox
    .call({ type: 'tool_use', id: 'check', name: 'shell', input }, { signal, onEffect })
    .finally(() => {
      if (signal.aborted) journal.record({ type: 'check.withdrawn', round, name }, round);
    });
  throwIfAborted(signal);
  const hasLog = outcome.command && !outcome.artifact;
  const log = hasLog ? ports.store.writeArtifact('check.log', outcome.content) : undefined;
  record({ ...judge(outcome, worktree.path), artifact: outcome.artifact ?? log?.address, log });
}

function judge({ command, content }: ToolOutcome, root: string): Omit<Finding, 'name'> {
  // A denial is worded for a model.
  if (!command)
    return { outcome: 'not_run', detail: content.startsWith('Denied.') ? DENIED : content };
  const { exitCode, diagnostics } = command;
  if (exitCode === 0) return { outcome: 'passed', detail: '' };
  const output = withoutMiddle(content.replaceAll(`${root}/`, ''), OUTPUT_LENGTH);
  if (NOT_STARTED.includes(exitCode ?? 0) || NO_RUNNER.test(content)) {
    return { outcome: 'not_run', detail: `Its program is not installed.\n${output}` };
  }
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const how = exitCode === null ? 'It did not end by itself.' : `It exited with ${exitCode}.`;
  return {
    outcome: 'failed',
    detail: `${[how, errors[0]?.message].join(' ').trim()}\n${output}`,
    signature:
      unique(errors.map(({ signature }) => signature))
        .sort()
        .join() || withoutNumbers(`${command.line}\n${output}`),
  };
}
