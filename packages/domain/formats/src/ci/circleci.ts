// https://circleci.com/docs/reference/configuration-reference/
import { unique } from '@codegenie/contracts';
import { at, entries, isFields, keys, list, text, texts } from '../syntax/fields.ts';
import { FormatError } from '../syntax/format-error.ts';
import { parseYaml } from '../syntax/yaml.ts';
import { withoutEmpty } from '../without-empty.ts';
import type { CiProvider, Job, Pipeline } from './provider.ts';

const CONFIG = '.circleci/config.yml';
const CONFIGS = ['.circleci/*.{yml,yaml}'];

/** A judgment: far above any real file, and reached at once by commands that multiply. */
const MAX_STEPS = 200_000;

export const circleci: CiProvider = {
  files: CONFIGS,
  read: (source) => source.readAll(source.matching(CONFIGS), parseConfig),
};

/** A step, a workflow's job or an executor: a bare name, or a name with its arguments. */
interface Call {
  readonly name: string;
  readonly args?: unknown;
}

async function parseConfig(content: string, path: string): Promise<Pipeline | undefined> {
  const config = await parseYaml(content);
  // Other files in the folder are pipelines only if the main one continues with them.
  if (path !== CONFIG && !at(config, 'workflows')) return undefined;
  if (!/^2(?:\.[01])?$/.test(text(at(config, 'version')) ?? '2')) {
    throw new FormatError('unknown CircleCI configuration version');
  }
  const budget = { steps: MAX_STEPS };
  const own = entries(at(config, 'jobs')).map(([name, job]) =>
    jobOf(name, job, stepsOf(config, at(job, 'steps'), budget), config),
  );
  const fromOrbs = entries(at(config, 'workflows'))
    .flatMap(([, workflow]) => callsIn(at(workflow, 'jobs')).map(({ name }) => name))
    .filter((name) => orbOf(name, config));
  const borrowed = unique(fromOrbs).map((name) => ({ name, uses: texts(orbOf(name, config)) }));
  return withoutEmpty({ provider: 'circleci', source: path, jobs: [...own, ...borrowed] });
}

function jobOf(name: string, job: unknown, steps: readonly Call[], config: unknown): Job {
  const executorName = text(at(job, 'executor')) ?? text(at(job, 'executor', 'name'));
  const executor = executorName ? at(config, 'executors', executorName) : job;
  const kinds = ['machine', 'macos'].filter((kind) => at(executor, kind));
  const [container] = list(at(job, 'docker') ?? at(executor, 'docker'));
  const called = [...texts(executorName), ...steps.map((step) => step.name)];
  return withoutEmpty({
    name,
    runner: isFields(executor) ? kinds : texts(executorName),
    image: text(at(container, 'image') ?? at(executor, 'machine', 'image')),
    commands: steps
      .filter((step) => step.name === 'run')
      .flatMap(({ args }) => (text(args) ?? text(at(args, 'command')))?.trim() ?? []),
    uses: unique(called.flatMap((call) => orbOf(call, config) ?? [])),
  });
}

/**
 * The steps in order, with conditions and the file's own commands opened out, each command once.
 */
function stepsOf(config: unknown, steps: unknown, budget: { steps: number }): Call[] {
  const found: Call[] = [];
  const opened = new Set<string>();
  const pending = callsIn(steps).reverse();
  for (let call = pending.pop(); call; call = pending.pop()) {
    budget.steps -= 1;
    if (budget.steps < 0) throw new FormatError('its commands expand too far');
    const command = opened.has(call.name) ? undefined : at(config, 'commands', call.name);
    opened.add(call.name);
    found.push(call);
    const inner = [command, call.args].flatMap((holder) => callsIn(at(holder, 'steps')));
    for (const next of inner.reverse()) pending.push(next);
  }
  return found;
}

function callsIn(items: unknown): Call[] {
  return list(items).flatMap((item) => {
    const name = text(item) ?? keys(item)[0];
    return name ? { name, args: at(item, name) } : [];
  });
}

/** The orb behind a name such as `node/install`. One defined in place goes by its key. */
function orbOf(name: string, config: unknown): string | undefined {
  const [key = '', member] = name.split('/');
  const orb = member && at(config, 'orbs', key);
  return orb ? (text(orb) ?? key) : undefined;
}
