import { withGraph } from '@codegenie/indexer';
import type { Outcome } from '../run.ts';
import type { Scene } from './scene.ts';

export function graphStep({ tree, ports, signal }: Scene): Promise<Outcome> {
  return withGraph(ports, signal, () => ({ summary: [] }), { tree });
}
