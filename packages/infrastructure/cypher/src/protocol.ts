import type { ErrorCode } from '@codegenie/contracts';
import type { Query, Table } from '@codegenie/graph/cypher';

/* What is said between this process and the engine's. */

export interface DatabaseFile {
  readonly path: string;
  /** Roughly how large it is or will be. */
  readonly bytes: number;
}

export interface Statement {
  readonly cypher: string;
  readonly params?: Query['params'];
}

export interface Tasks {
  /** Checks the query that `run` will then run. */
  accept(query: Query): Promise<null>;
  /** Null if the file cannot be opened. */
  run(file: DatabaseFile): Promise<Table | null>;
  write(work: { file: DatabaseFile; statements: readonly Statement[] }): Promise<null>;
}

export interface Request {
  /** The file of LadybugDB's module. */
  readonly library: string;
  readonly task: keyof Tasks;
  readonly input: unknown;
}

export type Reply =
  | { readonly output: unknown }
  | { readonly code: ErrorCode; readonly message: string; readonly tip?: string | undefined };
