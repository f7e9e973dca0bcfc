import { defineProbe, isDefined } from '@codegenie/contracts';
import { isAside } from '@codegenie/formats';
import * as z from 'zod';
import { sight } from '../signs.ts';
import { packagesOf, workspaces } from '../workspaces/index.ts';
import { FRAMEWORKS, KINDS } from './known.ts';

const schema = z.object({
  frameworks: z.array(
    z.object({
      name: z.string(),
      kind: z.enum(KINDS),
      range: z.string().optional(),
      /** The most central manifest that declares it. */
      source: z.string(),
      /** How many packages declare it, if several do. */
      packages: z.int().optional(),
      /** Set if it is only ever a development dependency. */
      dev: z.literal(true).optional(),
    }),
  ),
});

export type FrameworkFacts = z.infer<typeof schema>;

/** Frameworks that the product's own packages declare. What only an example uses is left out. */
export const frameworks = defineProbe<FrameworkFacts>({
  name: 'frameworks',
  version: '1',
  layer: 'structure',
  tasks: ['build', 'dependencies'],
  requires: [workspaces.name],
  declaredInputs: [],
  schema,
  async run(_, context) {
    const packages = packagesOf(context).filter((pkg) => !isAside(pkg.manifest));
    const found = KINDS.flatMap((kind) =>
      Object.entries(FRAMEWORKS[kind]).flatMap(([name, signs]): FrameworkFacts['frameworks'] => {
        const sightings = packages.map((pkg) => sight(signs, pkg)).filter(isDefined);
        const main = sightings.find(({ dev }) => !dev) ?? sightings[0];
        if (!main) return [];
        const count = sightings.length > 1 ? sightings.length : undefined;
        return [{ name, kind, ...main, packages: count, dev: main.dev || undefined }];
      }),
    );
    return { schemaSlice: { frameworks: found.sort((a, b) => Number(!b.dev) - Number(!a.dev)) } };
  },
});
