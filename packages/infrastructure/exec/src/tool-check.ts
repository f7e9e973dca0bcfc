import { statSync } from 'node:fs';
import {
  type CheckTools,
  DAY,
  type Processes,
  type Store,
  throwIfAborted,
} from '@codegenie/contracts';
import { ALLOWED_PROGRAMS, type Environment, locate } from './allowlist.ts';

const CACHE_FILE = '.tool-cache.json';
const CACHE_TTL_MS = DAY;

interface Known {
  /** The executable's path and modification time. */
  readonly stamp: string;
  readonly version: string;
  readonly checkedAt: number;
}

interface Needs {
  readonly root: string;
  readonly env: Environment;
  readonly processes: Processes;
  /** The user's own store, since the answer holds for every repository. */
  readonly store: Store;
}

/** Finds each allowed program's version, asking the program at most once a day. */
export function createToolCheck({ root, env, processes, store }: Needs): CheckTools {
  async function versionOf(
    name: string,
    known: Record<string, Known>,
    signal?: AbortSignal,
  ): Promise<string | null> {
    const executable = locate(name, env);
    if (!executable) return null;
    const stamp = `${executable} ${statSync(executable).mtimeMs}`;
    const last = known[name];
    if (last?.stamp === stamp && Date.now() - last.checkedAt < CACHE_TTL_MS) return last.version;

    const answer = await processes
      .run([name, '--version'], { cwd: root, timeoutSeconds: 10, signal })
      .catch(() => throwIfAborted(signal));
    const version = answer?.exitCode === 0 ? /\d+(?:\.\d+)+/.exec(answer.stdout)?.[0] : undefined;
    if (!version) return null;
    known[name] = { stamp, version, checkedAt: Date.now() };
    ignoringFailure(() => store.write(CACHE_FILE, JSON.stringify(known)));
    return version;
  }

  return ({ refresh, signal }) => {
    const known = refresh ? {} : ignoringFailure(() => JSON.parse(store.read(CACHE_FILE) ?? '{}'));
    return Promise.all(
      ALLOWED_PROGRAMS.map(async (name) => ({
        name,
        version: await versionOf(name, known ?? {}, signal),
      })),
    );
  };
}

/** A home folder that is missing, read-only or damaged only costs the time of asking again. */
function ignoringFailure<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
