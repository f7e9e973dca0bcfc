import { type Evidence, evidenceKey } from '@codegenie/agent-model';
import { messageOf, throwIfAborted, unique } from '@codegenie/contracts';
import { decide, type Run } from '../run.ts';
import { flagIfFailedBefore } from './baseline.ts';
import { runCheck } from './command.ts';
import { evidenceOf, type Finding } from './evidence.ts';
import { diffFinding, gatesFinding, untestedFinding } from './graph.ts';
import type { Subject } from './subject.ts';

/** The gates, the graph diff, and then the commands until one fails. */
export async function verify(run: Run, subject: Subject): Promise<Evidence[]> {
  const { round, commit } = subject;
  const { findings, commands } = await askGraph(run, subject);
  for (const finding of findings) {
    if (run.state.evidence.has(evidenceKey({ round, name: finding.name }))) continue;
    decide(run, { type: 'check.recorded', round, commit, ...finding }, round);
  }
  for (const command of commands) {
    const others = evidenceOf(run, round).filter(({ name }) => name !== command);
    if (others.some(({ outcome }) => outcome === 'failed')) continue;
    await runCheck(run, subject, command);
    // What the plan names must pass, whatever it did before.
    if (!subject.commands.includes(command)) await flagIfFailedBefore(run, subject, command);
  }
  return evidenceOf(run, round);
}

async function askGraph(
  { ports, signal }: Run,
  { worktree, base, commit, commands: planned }: Subject,
): Promise<{ findings: Finding[]; commands: readonly string[] }> {
  // A check that was cut short may have left files, which are no part of the change.
  await worktree.reset(commit);
  try {
    const assessment = await ports.code.assess(worktree.path, base, signal);
    const commands = unique([...planned, ...assessment.testCommands]);
    const untested = untestedFinding(assessment, commands);
    return {
      findings: [
        gatesFinding(assessment),
        diffFinding(assessment),
        ...(untested ? [untested] : []),
      ],
      commands,
    };
  } catch (error) {
    throwIfAborted(signal);
    const name = 'affected tests, gates and graph diff';
    return {
      findings: [{ name, outcome: 'not_run', detail: messageOf(error) }],
      commands: planned,
    };
  }
}
