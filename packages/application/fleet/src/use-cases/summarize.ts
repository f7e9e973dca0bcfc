import { CodegenieError, defineUseCase } from '@codegenie/contracts';
import { codeBlock } from '@codegenie/formats/markdown-text';
import * as z from 'zod';
import { summarizePrompt } from '../agents/prompts.ts';
import { type Agent, agentOf } from '../config/agents.ts';
import type { LoadsFleet } from '../ports.ts';
import { shownTime } from '../pull-requests/time.ts';
import { latestResultOf } from '../run/folders.ts';
import type { Run } from '../run/run.ts';
import { outputSchema, withRun } from '../run/with-run.ts';
import { agentFields, checkFields, rootFields } from './fields.ts';

export const fleetSummarize = defineUseCase({
  command: 'fleet summarize',
  summary: 'have a coding agent rank the pull requests of the latest report',
  input: z.strictObject({
    ...agentFields('a file that has what to ask, in place of a ranking'),
    ...rootFields(),
    ...checkFields(),
  }),
  output: outputSchema,
  run: async (input, { loadFleet }: LoadsFleet, signal) =>
    withRun({ command: 'summarize', input, ports: await loadFleet(), signal }, (run) =>
      summarize(run, agentOf(input, run.fleet)),
    ),
});

async function summarize(run: Run, agent: Agent): Promise<void> {
  const { ports, folder, findings, signal } = run;
  const report = latestResultOf(ports.store, 'report');
  if (!report)
    throw new CodegenieError(
      'not_found',
      'There is no report. Run "codegenie fleet report" first.',
    );
  const prompt = summarizePrompt(run, report);
  folder.write('prompt.md', prompt);
  const { failure, output, log } = await ports.runAgent(agent, { prompt, signal }, run.fleet.host);
  folder.write('agent.log', log);
  const answer = output.trim();
  if (failure || !answer) {
    const logFile = ports.resolvePath('agent.log', folder.path);
    const message = `${agent.name} ${failure ?? 'gave no answer'}. See ${logFile}.`;
    throw new CodegenieError('command_failed', message);
  }
  findings.headline = `An agent's summary of the report of ${shownTime(report.startedAt)}.`;
  // It repeats titles, whose links and images must not come alive.
  findings.markdown = codeBlock('text', answer.split(/\r?\n/));
}
