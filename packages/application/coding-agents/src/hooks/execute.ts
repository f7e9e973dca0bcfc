import { isCodegenieError } from '@codegenie/contracts';
import type { Step } from './events.ts';
import type { Outcome, Run } from './run.ts';
import type { Scene } from './steps/scene.ts';

/** All that `--execute` can do. A recommended command's text is never run. */
const TAKE: Readonly<Record<Step, (scene: Scene) => Promise<Outcome>>> = {
  graph: async (scene) => (await import('./steps/graph.ts')).graphStep(scene),
  context: async (scene) => (await import('./steps/context.ts')).contextStep(scene),
  impact: async (scene) => (await import('./steps/impact.ts')).impactStep(scene),
  edits: async (scene) => (await import('./steps/impact.ts')).editsStep(scene),
  failure: async (scene) => (await import('./steps/failure.ts')).failureStep(scene),
  gates: async (scene) => (await import('./steps/gates.ts')).gatesStep(scene),
};

/** Takes the recommended steps in turn. The first that fails ends the run, which keeps what was found. */
export async function execute(planned: Run, scene: Scene): Promise<Run> {
  const { scrub } = scene.ports.sanitizer;
  let run: Run = { ...planned, nextAction: 'none' };
  for (const { step, command } of planned.recommendedCommands) {
    try {
      const { summary, isAlarming, ...ids } = await TAKE[step](scene);
      run = {
        ...run,
        ...scrub(ids),
        status: isAlarming ? 'warning' : run.status,
        executedCommands: [...run.executedCommands, command],
        summary: [...run.summary, ...scrub(summary)],
      };
    } catch (error) {
      if (!isCodegenieError(error) || error.code === 'cancelled') throw error;
      return {
        ...run,
        status: 'failed',
        error: scrub({ code: error.code, message: error.message }),
      };
    }
  }
  return { ...run, nextAction: nextActionOf(run) };
}

function nextActionOf({ impactAnalysisId, contextBundleId }: Run): Run['nextAction'] {
  if (impactAnalysisId) return 'review-impact';
  return contextBundleId ? 'read-bundle' : 'none';
}
