import { counted } from '@codegenie/contracts';
import { placeOf, prose } from '@codegenie/formats/markdown-text';
import { gatesOf } from '@codegenie/impact/gates';
import { withChange } from '@codegenie/impact/glance';
import type { Outcome } from '../run.ts';
import { isAsked, type Scene } from './scene.ts';

/** A judgment. */
const MAX_FLAGS = 3;

export async function gatesStep(scene: Scene): Promise<Outcome> {
  const { tree, ports, signal } = scene;
  const { passed, flags } = await withChange(
    { targets: [], changed: true, tree },
    ports,
    signal,
    (change) => gatesOf(change, ports),
  );
  const grave = flags.filter(({ severity }) => severity !== 'info');
  if (grave.length === 0) return { summary: isAsked(scene) ? ['The gates pass.'] : [] };
  return {
    summary: [
      `The gates ${passed ? 'pass' : 'fail'}, with ${counted(grave.length, 'flag')}:`,
      ...grave
        .slice(0, MAX_FLAGS)
        .map((flag) => `- ${flag.severity} at ${placeOf(flag)}: ${prose(flag.message)}`),
    ],
    isAlarming: !passed,
  };
}
