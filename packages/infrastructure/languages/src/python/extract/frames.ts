import type { FactsBuilder } from '@codegenie/graph/facts';
import { JoinedSignatures } from '../../joined-signatures.ts';
import type { Frame } from './walk.ts';

type Surroundings = Pick<Frame, 'enclosingClass' | 'selfName' | 'self'>;

export const NO_CLASS: Surroundings = { enclosingClass: undefined, selfName: '', self: 0 };

export function newFrame(
  facts: FactsBuilder,
  kind: Frame['kind'],
  { enclosingClass, selfName, self }: Surroundings,
): Frame {
  return {
    kind,
    enclosingClass,
    selfName,
    self,
    returned: [],
    yielded: [],
    annotations: new Map(),
    outerNames: new Set(),
    overloads: new JoinedSignatures(facts),
  };
}
