// https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax
import { unique } from '@codegenie/contracts';
import { at, entries, type Fields, isFields, keys, list, text, texts } from '../syntax/fields.ts';
import { FormatError } from '../syntax/format-error.ts';
import { parseYaml } from '../syntax/yaml.ts';
import { withoutEmpty } from '../without-empty.ts';
import type { CiProvider, Job, Pipeline } from './provider.ts';

const WORKFLOWS = ['.github/workflows/*.{yml,yaml}'];

export const githubActions: CiProvider = {
  files: WORKFLOWS,
  read: (source) => source.readAll(source.matching(WORKFLOWS), parseWorkflow),
};

export async function loadWorkflow(content: string): Promise<Fields | undefined> {
  const workflow = await parseYaml(content);
  // Commenting a whole file out is a common way to turn a workflow off.
  if (workflow === undefined || workflow === null) return undefined;
  if (!isFields(workflow) || !isFields(workflow.jobs)) {
    throw new FormatError('not a workflow: it has no jobs');
  }
  return workflow;
}

async function parseWorkflow(content: string, path: string): Promise<Pipeline | undefined> {
  const workflow = await loadWorkflow(content);
  if (!workflow) return undefined;
  return withoutEmpty({
    provider: 'github-actions',
    source: path,
    name: text(workflow.name),
    triggers: [...texts(workflow.on), ...keys(workflow.on)],
    jobs: entries(workflow.jobs).map(([name, job]) => jobOf(name, job)),
  });
}

function jobOf(name: string, job: unknown): Job {
  const steps = list(at(job, 'steps'));
  const runsOn = at(job, 'runs-on');
  const labels = [runsOn, at(runsOn, 'group'), at(runsOn, 'labels')].flatMap(texts);
  const image = text(at(job, 'container')) ?? text(at(job, 'container', 'image'));
  return withoutEmpty({
    name,
    runner: unique(labels.flatMap((label) => matrixValues(label, at(job, 'strategy', 'matrix')))),
    image,
    commands: steps.flatMap((step) => text(at(step, 'run'))?.trim() ?? []),
    uses: unique([job, ...steps].flatMap((step) => texts(at(step, 'uses')))),
  });
}

/** The values that a label such as `${{ matrix.os }}` takes. Any other label stands as written. */
function matrixValues(label: string, matrix: unknown): string[] {
  const key = /^\$\{\{ *matrix\.([\w-]+) *\}\}$/.exec(label)?.[1];
  if (!key) return [label];
  const values = [matrix, ...list(at(matrix, 'include'))].flatMap((row) => texts(at(row, key)));
  return values.length > 0 ? values : [label];
}
