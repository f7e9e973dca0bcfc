import { join, resolve } from 'node:path';
import { DATA_FOLDER } from '@codegenie/contracts';
import type { FindingPorts } from '@codegenie/findings';
import { openStore } from '@codegenie/store';

/** The store is `runs` itself, so that the folder which the user names keeps its mode and its other files. */
export function openRuns(
  root: string,
  outputDir: string | undefined,
): ReturnType<FindingPorts['openRuns']> {
  if (outputDir === undefined) {
    const folder = `${DATA_FOLDER}/findings/runs`;
    return { folder, store: openStore({ base: root, folder, ignoresItself: true }) };
  }
  const base = resolve(outputDir);
  return {
    folder: join(base, 'runs'),
    store: openStore({ base, folder: 'runs', ignoresItself: false }),
  };
}
