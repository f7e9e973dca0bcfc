import {
  CodegenieError,
  type Emit,
  isCodegenieError,
  type Processes,
  type ProcessResult,
} from '@codegenie/contracts';
import { enclosingRepository } from './root.ts';

export interface Listing {
  readonly listedBy: 'git' | 'walk';
  readonly commit: string | null;
  /** Unsorted, and not all still there. A nested repository is listed as its folder. */
  readonly paths: readonly string[];
  /** The rest, if finding them takes longer. Git has to walk every folder for untracked files. */
  readonly later?: Promise<readonly string[]>;
}

interface Needs {
  readonly root: string;
  readonly processes: Processes;
  readonly emit: Emit;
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

/** The tracked files, and the untracked ones that are not ignored. Undefined if git cannot say. */
export async function listWithGit(needs: Needs): Promise<Listing | undefined> {
  const { root, processes, emit, signal } = needs;
  const top = enclosingRepository(root);
  if (!top) return undefined;
  const options = { cwd: root, timeoutSeconds: 120, env: SAFE_ENV, signal };
  const git = (...args: string[]): Promise<ProcessResult> =>
    processes.run([...SAFE_GIT, ...args], options);
  const listFiles = async (...flags: string[]): Promise<string[]> =>
    pathsIn(await git('ls-files', '-z', ...flags));

  const later = listFiles('--others', '--exclude-standard');
  // A failure is reported to whoever waits for the list, if anyone does.
  later.catch(() => {});
  try {
    const [paths, head] = await Promise.all([
      listFiles('--cached'),
      git('rev-parse', '--verify', '--quiet', 'HEAD'),
    ]);
    // Git shows nothing of a folder that the repository around it ignores.
    if (top !== root && paths.length === 0 && (await later).length === 0) return undefined;
    return {
      listedBy: 'git',
      commit: head.exitCode === 0 ? head.stdout.trim() : null,
      paths,
      later,
    };
  } catch (error) {
    if (!isCodegenieError(error, 'command_failed', 'command_not_found')) throw error;
    emit({
      level: 'warn',
      event: 'git.unusable',
      message: `git cannot list the files, so the folder is walked: ${error.message}`,
    });
    return undefined;
  }
}

function pathsIn({ exitCode, stdout, stderr }: ProcessResult): string[] {
  if (exitCode !== 0) throw new CodegenieError('command_failed', stderr.split('\n')[0] ?? '');
  const unlistable = [...stderr.matchAll(/could not open directory '(.*)':/g)];
  return stdout
    .split('\0')
    .slice(0, -1)
    .concat(unlistable.flatMap(([, path]) => path ?? []));
}
