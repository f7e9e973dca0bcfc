import { ciFiles, readPipelines, withoutEmpty } from '@codegenie/formats';
import * as z from 'zod';
import { sourceProbe } from '../source-probe.ts';

const names = z.array(z.string()).optional();

const schema = z.object({
  pipelines: z.array(
    z.object({
      provider: z.string(),
      source: z.string(),
      name: z.string().optional(),
      triggers: names,
      /** Configuration from outside the repository, whose jobs are not known. */
      includes: names,
      jobs: names,
    }),
  ),
});

export type CiFacts = z.infer<typeof schema>;

export const ci = sourceProbe<CiFacts>({
  name: 'ci',
  version: '1',
  layer: 'delivery',
  tasks: ['build', 'test', 'deploy'],
  declaredInputs: ciFiles,
  schema,
  async read(source) {
    const detailed = await readPipelines(source);
    const pipelines = detailed.map((pipeline) =>
      withoutEmpty({ ...pipeline, jobs: pipeline.jobs?.map(({ name }) => name) }),
    );
    return {
      schemaSlice: { pipelines },
      rawArtifacts: withoutEmpty({ jobs: detailed.filter(({ jobs }) => jobs) }),
    };
  },
});
