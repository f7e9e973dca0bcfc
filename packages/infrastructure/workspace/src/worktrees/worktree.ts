import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  STATE_FOLDER,
  TEMPORARY_SUFFIX,
  unique,
  type Worktree,
  type WorktreeState,
} from '@codegenie/contracts';
import { type Folder, markKept } from './folders.ts';
import { type Git, outputOf } from './git-session.ts';
import { pushWithLease } from './push.ts';

/** What git keeps in its folder while each is under way. */
const TRACES = [
  ['rebase-merge', 'rebase'],
  ['rebase-apply', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['REVERT_HEAD', 'revert'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['sequencer', 'cherry-pick'],
  ['BISECT_LOG', 'bisect'],
] as const;

/** Git fails on an excluded path that is also ignored, unless it begins with a wildcard. */
const USERS_FILES = [
  '--',
  '.',
  `:(exclude,glob)**/${STATE_FOLDER}/**`,
  `:(exclude,glob)**/*${TEMPORARY_SUFFIX}`,
];

export function worktreeIn(folder: Folder, git: Git, discard: () => Promise<void>): Worktree {
  const ask = async (...args: string[]): Promise<string> =>
    outputOf(await git(args), `run git ${args[0]} in ${folder.tree}`);
  const paths = async (...args: string[]): Promise<string[]> =>
    (await ask(...args)).split('\0').filter(Boolean);
  let isKept = false;

  async function state(): Promise<WorktreeState> {
    const [where, changes, unmerged] = await Promise.all([
      ask('rev-parse', 'HEAD', '--git-dir'),
      ask('status', '--porcelain', '--untracked-files=normal', ...USERS_FILES),
      paths('ls-files', '--unmerged', '-z'),
    ]);
    const [head = '', gitFolder = ''] = where.split('\n');
    const trace = TRACES.find(([name]) => existsSync(resolve(folder.tree, gitFolder, name)));
    return {
      head,
      conflicts: unique(unmerged.map((entry) => entry.slice(entry.indexOf('\t') + 1))),
      operation: trace?.[1] ?? null,
      hasChanges: changes !== '',
    };
  }

  async function untilConflict(command: string, ...args: string[]): Promise<WorktreeState> {
    const result = await git([command, '--quiet', ...args]);
    const after = await state();
    if (after.conflicts.length === 0) outputOf(result, command);
    return after;
  }

  return {
    path: folder.tree,
    state,
    async isAncestor(earlier, later) {
      const result = await git(['merge-base', '--is-ancestor', earlier, later]);
      if (result.exitCode !== 1) outputOf(result, 'compare two commits');
      return result.exitCode === 0;
    },
    changedSince: (commit) => paths('diff-tree', '-r', '--name-only', '-z', commit, 'HEAD', '--'),
    patchSince: (commit) =>
      ask('diff-tree', '-r', '--patch', '--find-renames', commit, 'HEAD', '--'),
    async withMarkers(among) {
      const literal = among.map((path) => `:(literal)${path}`);
      const result = await git(['grep', '-lzE', '^(<{7}|>{7}) ', 'HEAD', '--', ...literal]);
      const found = result.exitCode === 1 ? '' : outputOf(result, 'look for conflict markers');
      return among.filter((path) => found.split('\0').includes(`HEAD:${path}`));
    },
    async reset(commit) {
      // Not `reset`, which would move a branch that an agent has checked out here.
      await ask('checkout', '--quiet', '--force', '--detach', commit);
      await ask('clean', '--quiet', '--force', '-d');
    },
    async commit(message) {
      await ask('add', '--all', ...USERS_FILES);
      const before = await state();
      if (!before.hasChanges && before.operation !== 'merge') return before;
      await ask('commit', '--quiet', '--message', message);
      return state();
    },
    rebase: (onto) => untilConflict('rebase', '--no-autosquash', onto),
    merge: (commit, message) => untilConflict('merge', '--ff', '--message', message, commit),
    branch: async (name) => void (await ask('branch', '--no-track', '--', name, 'HEAD')),
    push: (target) => pushWithLease(git, target),
    keep({ file, text }) {
      folder.store.write(file, text);
      markKept(folder);
      isKept = true;
      return join(folder.path, file);
    },
    remove: async () => (isKept ? undefined : discard()),
  };
}
