import { execFileSync } from 'node:child_process';

export function git(cwd: string, args: readonly string[], input?: string): string {
  return execFileSync('git', args, {
    cwd,
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 30,
  });
}

/** In the form that `git apply` takes, whatever the user's settings. */
export function diffOf(root: string): string {
  const form = ['--no-color', '--no-ext-diff', '--no-textconv', '--binary', '--unified=3'];
  return git(root, ['diff', ...form, '--src-prefix=a/', '--dst-prefix=b/']);
}

/** Also removes what a failing test left behind. Ignored files stay. */
export function undoChanges(root: string): void {
  git(root, ['checkout', '--quiet', '--', '.']);
  git(root, ['clean', '--quiet', '--force', '-d']);
}
