import { join } from 'node:path';
import { ROOT } from '../workspace.ts';

/** The script of the Cypher engine's process, which its package has already bundled. */
export const CYPHER_SCRIPT = join(
  ROOT,
  'packages/infrastructure/cypher/src/cypher-engine.generated.cjs',
);
