import { CodegenieError, type Processes, type ProcessResult } from '@codegenie/contracts';

export interface GitNeeds {
  readonly root: string;
  readonly processes: Processes;
  readonly signal: AbortSignal;
}

/** The repository's own configuration must not get git to run a program, or to fetch. */
const SAFE_GIT = ['git', '-c', 'core.fsmonitor=false'] as const;
const SAFE_ENV = {
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: '',
  LC_ALL: 'C',
};

/** Only for commands that read no file of the working tree, since those run the repository's filters. */
export function git(
  { root, processes, signal }: GitNeeds,
  args: readonly string[],
  input?: string,
): Promise<ProcessResult> {
  return processes.run([...SAFE_GIT, ...args], {
    cwd: root,
    timeoutSeconds: 120,
    env: SAFE_ENV,
    signal,
    input,
  });
}

/** Fails with git's own first line. */
export function succeeded(result: ProcessResult): ProcessResult {
  if (result.exitCode === 0) return result;
  throw new CodegenieError('command_failed', result.stderr.split('\n')[0] ?? '');
}
