import { createRequire } from 'node:module';
import { CodegenieError, messageOf } from '@codegenie/contracts';

/** The runtime, once SQLite's binary is known to load. A failed `import` of it would end Node 20. */
export async function loadWiring(): Promise<typeof import('./session.ts')> {
  try {
    createRequire(import.meta.url)('libsql');
  } catch (cause) {
    const [why] = messageOf(cause).split('\n');
    const message = `SQLite does not load (${why}). Install the agent again, with its optional dependencies.`;
    throw new CodegenieError('engine_missing', message, { cause });
  }
  return import('./session.ts');
}
