// https://docs.gitlab.com/ci/yaml/
import { unique, uniqueBy } from '@codegenie/contracts';
import type { Source } from '../source.ts';
import { at, entries, isFields, list, text, texts } from '../syntax/fields.ts';
import { FormatError } from '../syntax/format-error.ts';
import { withoutEmpty } from '../without-empty.ts';
import { type ConfigFile, namesOf, readWithIncludes } from './gitlab-includes.ts';
import { type Lookup, lookupIn } from './gitlab-lookup.ts';
import type { CiProvider, Job, Pipeline } from './provider.ts';

const ROOT = '.gitlab-ci.yml';
const SCRIPTS = ['before_script', 'script', 'after_script'];
/** The older spelling of what now goes under `default`. */
const GLOBAL_DEFAULTS = ['after_script', 'before_script', 'cache', 'image', 'services'];
const KEYWORDS = ['default', 'include', 'spec', 'stages', 'variables', 'workflow'];
const NOT_JOBS = new Set([...KEYWORDS, ...GLOBAL_DEFAULTS]);

export const gitlab: CiProvider = {
  // An included file may lie anywhere.
  files: ['**/*.{yml,yaml}'],
  read: readPipelines,
};

async function readPipelines(source: Source): Promise<Pipeline[]> {
  const { files, external } = await readWithIncludes(source, ROOT);
  if (files.length === 0) return [];
  const lookup = lookupIn(files.map(({ config }) => config));
  const jobs = jobsIn(files).map((job) => {
    try {
      return withoutEmpty({ ...job, ...settingsOf(job.name, lookup) });
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      source.warn(job.source ?? ROOT, error.message);
      return withoutEmpty(job);
    }
  });
  return [withoutEmpty({ provider: 'gitlab', source: ROOT, includes: unique(external), jobs })];
}

/** Each job with the first file to define it. A name that starts with a dot is only a template. */
function jobsIn(files: readonly ConfigFile[]): Job[] {
  const definitions = files.flatMap(({ path, config }) =>
    entries(config)
      .filter(([name, job]) => isFields(job) && !name.startsWith('.') && !NOT_JOBS.has(name))
      .map(([name]) => ({ name, source: path === ROOT ? undefined : path })),
  );
  return uniqueBy(definitions, ({ name }) => name);
}

function settingsOf(job: string, lookup: Lookup): Omit<Job, 'name'> {
  const trigger = lookup(job, 'trigger');
  const inherited = texts(lookup(job, 'inherit', 'default') ?? 'true');
  const setting = (key: string): unknown => {
    const own = lookup(job, key);
    const inherits = !trigger && (inherited.includes('true') || inherited.includes(key));
    if (own !== undefined || !inherits) return own;
    return lookup('default', key) ?? (GLOBAL_DEFAULTS.includes(key) ? lookup(key) : undefined);
  };
  const image = setting('image');
  return {
    stage: text(lookup(job, 'stage')),
    runner: texts(setting('tags')),
    image: text(image) ?? text(at(image, 'name') ?? lookup(job, 'image', 'name')),
    commands: SCRIPTS.flatMap((key) => texts(setting(key))).map((command) => command.trim()),
    uses: [
      ...[trigger, at(trigger, 'project')].flatMap(texts),
      ...list(at(trigger, 'include')).flatMap(namesOf),
    ],
  };
}
