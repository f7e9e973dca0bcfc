import { endAtOnce } from '@codegenie/exec/script';
import type { Query } from '@codegenie/graph/cypher';
import type { Connection } from '@ladybugdb/core';
import { OVER_MEMORY } from '../limits.ts';
import type { DatabaseFile, Tasks } from '../protocol.ts';
import { answer } from './answer.ts';
import { connect, type Ladybug, MEGABYTE, write } from './database.ts';
import { requireReading } from './guard.ts';

/* Judgments. */
const WATCH_MS = 10;
const PARSER_POOL_BYTES = 16 * MEGABYTE;

export function tasksOf(ladybug: Ladybug): Tasks {
  let accepted: Query | undefined;

  function openForReading(file: DatabaseFile, poolBytes: number): Connection | undefined {
    try {
      return connect(ladybug, file, { isReadOnly: true, poolBytes }).connection;
    } catch {
      return undefined;
    }
  }

  return {
    async accept(query) {
      capMemory(query.memoryMegabytes * MEGABYTE);
      const options = { isReadOnly: false, poolBytes: PARSER_POOL_BYTES };
      const empty = connect(ladybug, { path: ':memory:', bytes: 0 }, options);
      await requireReading(query.cypher, empty.connection).finally(empty.close);
      accepted = query;
      return null;
    },
    async run(file) {
      if (!accepted) throw new Error('No query is accepted.');
      const connection = openForReading(file, accepted.memoryMegabytes * MEGABYTE);
      return connection ? answer(accepted, connection) : null;
    },
    async write({ file, statements }) {
      await write(ladybug, file, statements);
      return null;
    },
  };
}

/** The engine's own pool does not count all that it takes. It works on other threads than this. */
function capMemory(bytes: number): void {
  const most = process.memoryUsage.rss() + bytes;
  setInterval(() => {
    if (process.memoryUsage.rss() > most) process.stderr.write(OVER_MEMORY, endAtOnce);
  }, WATCH_MS);
}
