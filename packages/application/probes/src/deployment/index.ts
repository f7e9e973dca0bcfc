import {
  type Deployment,
  deploymentFiles,
  deploymentSchema,
  readDeployment,
} from '@codegenie/formats';
import { sourceProbe } from '../source-probe.ts';

export type DeploymentFacts = Deployment;

export const deployment = sourceProbe<DeploymentFacts>({
  name: 'deployment',
  version: '1',
  layer: 'delivery',
  tasks: ['deploy'],
  declaredInputs: deploymentFiles,
  schema: deploymentSchema,
  async read(source) {
    const { facts, details } = await readDeployment(source);
    return { schemaSlice: facts, rawArtifacts: details };
  },
});
