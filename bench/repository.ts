import { execFileSync } from 'node:child_process';
import { cpSync, lstatSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** Fixed, so that a user's own settings neither fail a commit nor repack during a measurement. */
const GIT_SETTINGS = [
  'user.name=bench',
  'user.email=bench@example.invalid',
  'commit.gpgSign=false',
  'gc.auto=0',
  'maintenance.auto=false',
].flatMap((setting) => ['-c', setting]);

export async function inScratchFolder<Result>(
  use: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'codegenie-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Until a file is this old, each question hashes it again. */
export const SETTLE_MS = 3000;

export function inSettledClone(from: string, use: (root: string) => unknown): Promise<void> {
  return inScratchFolder(async (root) => {
    cloneRepository(from, root);
    await setTimeout(SETTLE_MS);
    await use(root);
  });
}

export function cloneRepository(from: string, to: string): void {
  git(from, ['clone', '--quiet', '--shared', '.', to]);
}

export function trackedFiles(root: string): string[] {
  return git(root, ['ls-files', '-z']).split('\0').slice(0, -1);
}

/** A new repository of the tracked files alone, so without dependencies, builds or old indexes. */
export function copyRepository(from: string, to: string): void {
  for (const path of trackedFiles(from)) {
    const stats = lstatSync(join(from, path), { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) continue;
    // Git hashes a file again on every status while it is no older than the index.
    cpSync(join(from, path), join(to, path), { verbatimSymlinks: true, preserveTimestamps: true });
  }
  trackAll(to);
  commitAll(to);
}

export function commitAll(root: string): void {
  git(root, ['commit', '--quiet', '--no-verify', '--message', 'Start']);
}

export function trackAll(root: string): void {
  git(root, ['init', '--quiet']);
  // The copy is of files as they were checked out, which need no converting.
  writeInto(root, '.git/info/attributes', '* -working-tree-encoding\n');
  git(root, ['add', '--all', '--force']);
}

export function writeInto(root: string, path: string, text: string): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

export function git(cwd: string, args: readonly string[]): string {
  return execFileSync('git', [...GIT_SETTINGS, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 30,
  });
}
