import { CodegenieError, didYouMean, type Probe, unique } from '@codegenie/contracts';

/** The probe whose `languages[].name` decides which language filters pass. */
export const LANGUAGE_PROBE = 'language_detection';

export interface Registry {
  /** Each comes after the probes that it waits for. */
  readonly probes: readonly Probe[];
  /** The wanted probes, and all that they wait for. */
  withRequirements(isWanted: (probe: Probe) => boolean): Set<Probe>;
  /** The probes that a task selects. An unknown task is an error. */
  forTask(task: string): Set<Probe>;
}

/** Probes are listed explicitly, and never discovered, so that no installed package can add one. */
export function createRegistry(probes: readonly Probe[]): Registry {
  const byName = new Map<string, Probe>();
  for (const probe of probes) {
    checkDeclaration(probe);
    if (byName.has(probe.name)) throw invalid(probe, 'another probe has this name');
    byName.set(probe.name, probe);
  }

  function withRequirements(isWanted: (probe: Probe) => boolean): Set<Probe> {
    const ordered = new Set<Probe>();
    const add = (probe: Probe, waiting: readonly string[]): void => {
      if (ordered.has(probe)) return;
      const chain = [...waiting, probe.name];
      if (waiting.includes(probe.name)) throw invalid(probe, `a cycle: ${chain.join(' > ')}`);
      for (const name of prerequisitesOf(probe)) {
        const required = byName.get(name);
        if (!required)
          throw invalid(probe, `it requires "${name}"`, didYouMean(name, byName.keys()));
        add(required, chain);
      }
      ordered.add(probe);
    };
    for (const probe of probes.filter(isWanted)) add(probe, []);
    return ordered;
  }

  function forTask(task: string): Set<Probe> {
    const tasks = unique(probes.flatMap((probe) => probe.tasks)).filter((name) => name !== '*');
    if (!tasks.includes(task)) {
      const hint = `${didYouMean(task, tasks)} The tasks are ${tasks.sort().join(', ')}.`;
      throw new CodegenieError('invalid_input', `Unknown task "${task}".${hint}`);
    }
    return withRequirements((probe) => probe.tasks.includes('*') || probe.tasks.includes(task));
  }

  return { probes: [...withRequirements(() => true)], withRequirements, forTask };
}

/** What it requires, and the language probe if it runs only for some languages. */
export function prerequisitesOf(probe: Probe): readonly string[] {
  return probe.languages.includes('*') ? probe.requires : [...probe.requires, LANGUAGE_PROBE];
}

function checkDeclaration(probe: Probe): void {
  const lists = [probe.tasks, probe.languages, probe.requires, probe.declaredInputs];
  const isWhole = lists.every(isTextList) && probe.version && probe.schema && probe.run;
  if (!isWhole || !(probe.timeoutSeconds > 0)) {
    throw invalid(
      probe,
      'it lacks a part of the contract',
      ' Use defineProbe, and names in `requires`.',
    );
  }
  if (!/^[a-z][a-z\d_-]*$/.test(probe.name)) {
    throw invalid(probe, 'its name must be in lower case, such as "feature_flags"');
  }
  const outside = probe.declaredInputs.find((glob) =>
    /^[/~!]|^\w:|(?:^|\/)\.\.(?:\/|$)/.test(glob),
  );
  if (outside) throw invalid(probe, `the input "${outside}" is not a glob inside the repository`);
}

function isTextList(list: unknown): boolean {
  return Array.isArray(list) && list.every((item) => typeof item === 'string');
}

function invalid(probe: Probe, cause: string, hint = ''): CodegenieError {
  return new CodegenieError('invalid_probe', `Probe "${probe.name}": ${cause}.${hint}`);
}
