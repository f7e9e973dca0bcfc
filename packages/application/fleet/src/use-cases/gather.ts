import { defineUseCase, parseInput, recordIn } from '@codegenie/contracts';
import { keyOfFacts, type RepoContext } from '@codegenie/gather';
import { gather } from '@codegenie/gather/use-cases';
import { sectionOf } from '@codegenie/probes/summary';
import * as z from 'zod';
import { askClones, skippedSchema, type Visit } from '../knowledge/clones.ts';
import type { FleetPorts, LoadsFleet } from '../ports.ts';
import { repositoryFields, rootFields } from './fields.ts';

/** A judgment: a language with less says nothing of a repository. */
const LEAST_PERCENT = 5;

const glanceSchema = z.object({
  commit: z.string().nullable(),
  files: z.int(),
  languages: z.array(z.string()),
  dependencies: z.int(),
  warnings: z.array(z.string()),
});

/** What the last run found. Its key covers the build of codegenie, and so the version of this form. */
const noteSchema = z.object({ key: z.string(), glance: glanceSchema });

const rowSchema = glanceSchema.extend({
  repo: z.string(),
  changed: z.boolean().describe('False if nothing has changed since the last run.'),
  context: z.string().describe('The absolute path of its facts.'),
});

export const fleetGather = defineUseCase({
  command: 'fleet gather',
  summary: 'gather the facts of every clone, and keep them outside it',
  input: z.strictObject({ ...rootFields(), ...repositoryFields() }),
  output: z.object({ repositories: z.array(rowSchema), skipped: skippedSchema }),
  async run(input, { loadFleet }: LoadsFleet, signal) {
    const ports = await loadFleet();
    const { answers, skipped } = await askClones(input, { ports, signal }, (visit) =>
      gatherOne(visit, ports, signal),
    );
    return { repositories: answers, skipped };
  },
});

/** A clone that has not changed costs one listing, and adds no run to its audit trail. */
async function gatherOne(
  { repo, folder, ports }: Visit,
  { store, resolvePath, stateFolder }: FleetPorts,
  signal: AbortSignal,
): Promise<z.output<typeof rowSchema>> {
  const [facts, noteFile] = [`${folder}/context/repo-context.yaml`, `${folder}/note.json`];
  const context = resolvePath(facts, stateFolder);
  const key = await keyOfFacts(ports, signal);
  const note = recordIn(store.read(noteFile), noteSchema);
  if (note && note.key === key && store.list(`${folder}/context`).includes(facts))
    return { repo, ...note.glance, changed: false, context };

  store.remove(noteFile);
  const gathered = await gather.run(parseInput(gather.input, { gitignore: false }), ports, signal);
  const glance = glanceAt(gathered);
  // A probe that failed may do better next time.
  const isWhole = Object.values(gathered.probes).every(({ errors }) => !errors?.length);
  if (key && isWhole) store.write(noteFile, JSON.stringify({ key, glance }));
  return { repo, ...glance, changed: true, context };
}

function glanceAt(context: RepoContext): z.output<typeof glanceSchema> {
  const languages = sectionOf(context, 'language_detection').facts?.languages ?? [];
  return {
    commit: context.repo.commit,
    files: context.repo.files,
    languages: languages.flatMap(({ name, percent }) => (percent >= LEAST_PERCENT ? name : [])),
    dependencies: sectionOf(context, 'dependencies').facts?.total ?? 0,
    warnings: Object.values(context.probes).flatMap(({ errors = [], warnings = [] }) => [
      ...errors,
      ...warnings,
    ]),
  };
}
