import { CodegenieError, didYouMean, type History, type PastCommit } from '@codegenie/contracts';
import { type GitNeeds, git, succeeded } from './git.ts';
import { enclosingRepository } from './root.ts';

const DEEPEN =
  'This clone is shallow: run "git fetch --unshallow", or check out with "fetch-depth: 0" in GitHub Actions.';

/** Nothing in the repository's configuration may add to these lines, or start a program. */
const LOG = [
  'log',
  '--no-merges',
  '--no-renames',
  '--no-show-signature',
  '--no-notes',
  '--no-follow',
  '--root',
  '--relative',
  '--name-only',
  '-z',
  '--format=%x01%H %ct %s',
];

/** In a fork, `upstream` is where a pull request goes. A remote's `HEAD` names its default branch. */
const DEFAULT_BRANCHES = [
  ...['upstream', 'origin'].flatMap((remote) =>
    ['HEAD', 'main', 'master'].map((name) => `refs/remotes/${remote}/${name}`),
  ),
  'refs/heads/main',
  'refs/heads/master',
];

export function openHistory(needs: GitNeeds): History {
  const lineOf = async (...args: string[]): Promise<string | undefined> => {
    const { exitCode, stdout } = await git(needs, args);
    return exitCode === 0 ? stdout.trim() : undefined;
  };
  const isShallow = async (): Promise<boolean> =>
    (await lineOf('rev-parse', '--is-shallow-repository')) === 'true';

  async function commitOf(ref: string): Promise<string> {
    if (/^-|[\0\n]|^$/.test(ref))
      throw new CodegenieError(
        'invalid_input',
        `"${ref}" is no ref: one has a single line, and no dash at its start.`,
      );
    if (!enclosingRepository(needs.root))
      throw new CodegenieError(
        'not_found',
        `"${ref}" cannot be looked up, since this folder is in no git repository.`,
      );
    const commit = await lineOf('rev-parse', '--verify', '--quiet', `${ref}^{commit}`);
    if (commit && /^[\da-f]+$/.test(commit)) return commit;
    const { stdout } = succeeded(await git(needs, ['for-each-ref', '--format=%(refname:short)']));
    const refs = stdout.split('\n');
    const remote = refs.find((each) => each.endsWith(`/${ref}`));
    const advice = remote ? ` Did you mean "${remote}"?` : didYouMean(ref, refs);
    throw new CodegenieError(
      'not_found',
      `No commit is named "${ref}".${advice}${(await isShallow()) ? ` ${DEEPEN}` : ''}`,
    );
  }

  return {
    commitOf,
    async parentOf(commit) {
      const { stdout } = succeeded(await git(needs, ['cat-file', 'commit', commit]));
      const parent = /^tree \w+\nparent (\w+)/.exec(stdout)?.[1];
      if (parent === undefined) return null;
      if ((await lineOf('cat-file', '-t', parent)) === 'commit') return parent;
      throw new CodegenieError(
        'not_found',
        `The parent of ${commit.slice(0, 7)} is not here. ${DEEPEN}`,
      );
    },
    async mergeBaseOf(a, b) {
      const base = await lineOf('merge-base', ...(await Promise.all([commitOf(a), commitOf(b)])));
      if (base) return base;
      const cause = (await isShallow()) ? DEEPEN : 'Their histories are unrelated.';
      throw new CodegenieError('not_found', `"${a}" and "${b}" have no merge base here. ${cause}`);
    },
    async defaultBranch() {
      const hasCommit =
        enclosingRepository(needs.root) &&
        (await lineOf('rev-parse', '--verify', '--quiet', 'HEAD'));
      if (!hasCommit) return undefined;
      const format = '--format=%(refname) %(refname:short) %(symref:short)';
      const refs = (await lineOf('for-each-ref', format, ...DEFAULT_BRANCHES))?.split('\n') ?? [];
      const [first] = DEFAULT_BRANCHES.flatMap((name) =>
        refs.filter((ref) => ref.startsWith(`${name} `)),
      );
      return first?.trimEnd().split(' ').at(-1);
    },
    async latest(commit, count) {
      const args = ['rev-list', '--no-merges', `--max-count=${count}`, commit, '--'];
      return succeeded(await git(needs, args)).stdout.match(/\w+/g) ?? [];
    },
    async read(commits) {
      const args = [...LOG, '--no-walk=unsorted', '--stdin'];
      return commitsIn(succeeded(await git(needs, args, `${commits.join('\n')}\n`)).stdout);
    },
    async log(commit, { count, after }) {
      const range = after ? `${after}..${commit}` : commit;
      const { stdout } = succeeded(await git(needs, [...LOG, `--max-count=${count}`, range, '--']));
      return commitsIn(stdout);
    },
  };
}

function commitsIn(log: string): PastCommit[] {
  return `\0${log}`
    .split('\0\x01')
    .slice(1)
    .map((entry) => {
      const [head = '', ...paths] = entry.replace('\0\n', '\0').split('\0');
      const [id = '', time, ...words] = head.split(' ');
      return { id, time: Number(time), subject: words.join(' '), paths: paths.filter(Boolean) };
    });
}
