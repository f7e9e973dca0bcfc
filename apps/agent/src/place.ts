import { homedir } from 'node:os';
import { findRoot, resolveRoot } from '@codegenie/workspace';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Where sessions are. */
export interface Place {
  /** The repository's real path. */
  readonly root: string;
  readonly home: string;
  /** It holds the API keys, which must reach no child process. */
  readonly env: Environment;
}

export function placeOf({ root, env }: { root?: string | undefined; env: Environment }): Place {
  return {
    root: root === undefined ? findRoot(process.cwd()) : resolveRoot(root),
    home: env.HOME || homedir(),
    env,
  };
}
