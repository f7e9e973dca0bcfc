import { groupBy, unique, uniqueBy } from '@codegenie/contracts';
import {
  type Ecosystem,
  type EntryPoint,
  ecosystems,
  entryPointSchema,
  type Package,
  placeOf,
  placeSchema,
  type Source,
} from '@codegenie/formats';
import * as z from 'zod';
import { sourceProbe } from '../source-probe.ts';
import { ownerFinder, packagesIn } from '../workspaces/by-ecosystem.ts';
import { packagesOf, workspaces } from '../workspaces/index.ts';

const schema = z.object({
  entryPoints: z.array(
    entryPointSchema.extend({
      /** Its package's manifest, from whose folder its `command` runs. */
      package: z.string(),
      place: placeSchema.optional(),
    }),
  ),
});

export type EntryPointFacts = z.infer<typeof schema>;

const KINDS_BY_IMPORTANCE: readonly EntryPoint['kind'][] = ['bin', 'main', 'library'];

export const entryPoints = sourceProbe<EntryPointFacts>({
  name: 'entry_points',
  version: '1',
  layer: 'structure',
  tasks: ['build', 'deploy'],
  requires: [workspaces.name],
  declaredInputs: unique(ecosystems.flatMap((ecosystem) => ecosystem.entryPoints?.files ?? [])),
  schema,
  async read(source, context) {
    const packages = packagesOf(context);
    const inCode = new Map<Package, EntryPoint[]>();
    for (const ecosystem of ecosystems) {
      for await (const [pkg, found] of findInCode(source, ecosystem, packages))
        inCode.set(pkg, found);
    }

    const all = packages.flatMap((pkg) =>
      uniqueBy(
        programsFirst([...pkg.entryPoints, ...(inCode.get(pkg) ?? [])]),
        ({ kind, name, target }) => (kind === 'bin' ? `${name} ${target}` : target),
      ).map((entry) => ({
        ...entry,
        package: pkg.manifest,
        place: placeOf(pkg.manifest) ?? placeOf(entry.target),
      })),
    );
    const names = new Set(packages.filter(({ path }) => path === '.').map(({ name }) => name));
    // A program with the name of the repository's own package leads.
    const rank = ({ place, kind, name }: (typeof all)[number]): number => {
      if (place) return KINDS_BY_IMPORTANCE.length + KINDS_BY_IMPORTANCE.indexOf(kind);
      return kind === 'bin' && names.has(name) ? -1 : KINDS_BY_IMPORTANCE.indexOf(kind);
    };
    return { schemaSlice: { entryPoints: all.sort((a, b) => rank(a) - rank(b)) } };
  },
});

/** A file that is both started and imported is a program. */
function programsFirst(all: readonly EntryPoint[]): EntryPoint[] {
  return all.toSorted((a, b) => Number(a.kind === 'library') - Number(b.kind === 'library'));
}

async function* findInCode(
  source: Source,
  ecosystem: Ecosystem,
  all: readonly Package[],
): AsyncGenerator<[Package, EntryPoint[]]> {
  const { entryPoints: finder } = ecosystem;
  const packages = packagesIn(ecosystem, all);
  if (!finder || packages.length === 0) return;
  for (const [pkg, files] of groupBy(source.matching(finder.files), ownerFinder(packages))) {
    if (pkg) yield [pkg, await finder.find(source, pkg, files)];
  }
}
