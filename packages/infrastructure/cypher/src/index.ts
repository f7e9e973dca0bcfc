import { CodegenieError } from '@codegenie/contracts';
import type { GraphSource, StartQuery, Table } from '@codegenie/graph/cypher';
import { startEngine } from './engine-process.ts';
import { idleEngineOf } from './idle-engine.ts';
import { findKept, type Keeping } from './kept-copy.ts';
import { findLibrary } from './library.ts';
import { withinSeconds } from './limits.ts';
import type { DatabaseFile } from './protocol.ts';

/** Throws `engine_missing` if LadybugDB is not installed. The queries of one `owner` may share an engine. */
export function openCypher(keeping: Keeping, owner: object, signal: AbortSignal): StartQuery {
  const library = findLibrary();
  return (query) => {
    const idle = idleEngineOf(owner);
    const engine = idle.take() ?? startEngine(library);
    let isReusable = false;
    const accepted = withinSeconds(query.timeoutSeconds + STARTING_SECONDS, signal, (timed) =>
      engine.perform('accept', query, timed),
    );
    // It is awaited only once there is a graph.
    accepted.catch(() => {});

    async function run(file: DatabaseFile): Promise<Table | null> {
      return withinSeconds(query.timeoutSeconds, signal, (timed) =>
        engine.perform('run', file, timed),
      );
    }

    async function runOn(source: GraphSource): Promise<Table> {
      const kept = source.usesStore ? findKept(source.key, keeping) : undefined;
      await accepted;
      const start = Date.now();
      // Another run may have replaced the kept copy by now.
      const answer = kept && (await run(kept));
      // After any failure, or with a copy that is about to be removed, it is not used again.
      isReusable = Boolean(answer) && Date.now() - start < QUICK_MS;
      if (answer) return answer;
      const { withNewCopy } = await import('./new-copy.ts');
      const table = await withNewCopy(source, { ...keeping, library, signal }, run);
      if (table) return table;
      throw new CodegenieError('engine_failed', CANNOT_OPEN, { tip: 'Or lower --memory.' });
    }

    return { runOn, stop: () => (isReusable ? idle.leave(engine) : engine.stop()) };
  };
}

/** A judgment: the engine's start on a busy machine, which is not the query's fault. */
const STARTING_SECONDS = 10;

/** A judgment. A slower query may have left its engine holding much memory. */
const QUICK_MS = 300;

const CANNOT_OPEN =
  'The Cypher engine cannot open its copy of the graph. Check the limits on memory (ulimit).';
