import { commandLine } from '@codegenie/formats/command';
import type { Step } from './events.ts';
import type { Told } from './redacted.ts';
import type { Recommendation } from './run.ts';

const REASONS: Readonly<Record<Step, string>> = {
  graph: 'Brings the graph up to date',
  context: 'Gathers what to read for the task',
  impact: 'Shows what a change here would affect',
  edits: 'Shows the callers and tests that the edits put at risk',
  failure: 'Shows whether the edits reach what has failed',
  gates: 'Checks the edits for broken imports, public API, auth and missing tests',
};

/** The command by which a person would take a step. Undefined if the event lacks what it needs. */
export function recommendationOf(step: Step, told: Told): Recommendation | undefined {
  const words = wordsOf(step, told);
  return words && { step, command: commandLine('codegenie', ...words), reason: REASONS[step] };
}

function wordsOf(step: Step, { goal, files }: Told): string[] | undefined {
  const paths = files.map((file) => (file.startsWith('-') ? `./${file}` : file));
  const aim = goal ? ['--goal', goal] : [];
  switch (step) {
    case 'graph':
      return ['graph', 'build'];
    case 'context':
      return ['context', 'compile', ...aim, ...(paths.length > 0 ? ['--files', ...paths] : [])];
    case 'impact':
      if (paths.length > 0) return ['impact', ...paths];
      return goal ? ['impact', ...aim] : undefined;
    case 'edits':
    case 'failure':
      return ['impact', '--changed'];
    case 'gates':
      return ['gates', '--changed'];
  }
}
