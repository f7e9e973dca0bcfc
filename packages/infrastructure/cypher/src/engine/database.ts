import type { Connection, Database, QueryResult } from '@ladybugdb/core';
import type { DatabaseFile, Statement } from '../protocol.ts';

export interface Ladybug {
  readonly Database: typeof Database;
  readonly Connection: typeof Connection;
}

export const MEGABYTE = 2 ** 20;

/** A judgment. Only what is used of it is taken. */
const WRITER_POOL_BYTES = 512 * MEGABYTE;

/** A judgment: room for the file to be several times what was expected. */
const roomFor = (bytes: number): number => 2 ** Math.ceil(Math.log2(4 * bytes + 64 * MEGABYTE));

export function connect(
  { Database, Connection }: Ladybug,
  { path, bytes }: DatabaseFile,
  { isReadOnly, poolBytes }: { readonly isReadOnly: boolean; readonly poolBytes: number },
): { connection: Connection; close(): void } {
  const [compresses, checkpointsByItself] = [true, false];
  // By default it would reserve 8 TB of address space, which `ulimit -v` refuses.
  const room = roomFor(bytes);
  const database = new Database(path, poolBytes, compresses, isReadOnly, room, checkpointsByItself);
  const connection = new Connection(database);
  connection.initSync();
  return {
    connection,
    close() {
      connection.closeSync();
      database.closeSync();
    },
  };
}

export async function write(
  ladybug: Ladybug,
  file: DatabaseFile,
  statements: readonly Statement[],
): Promise<void> {
  const poolBytes = WRITER_POOL_BYTES + 4 * file.bytes;
  const { connection, close } = connect(ladybug, file, { isReadOnly: false, poolBytes });
  for (const { cypher, params } of [...statements, { cypher: 'CHECKPOINT' }]) {
    const result = params
      ? await connection.execute(await connection.prepare(cypher), params)
      : await connection.query(cypher);
    // A result that is open keeps the database open.
    (result as QueryResult).close();
  }
  close();
}
