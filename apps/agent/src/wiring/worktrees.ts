import { isAbsolute, join } from 'node:path';
import { lazy, type UserCheckout } from '@codegenie/contracts';
import type { SessionWorktrees } from '@codegenie/runtime';
import { withIdentity } from '@codegenie/workspace/user-checkout';
import { openWorktrees } from '@codegenie/workspace/worktrees';
import type { Place } from '../place.ts';

/** Outside the repository, where no tool of the user's comes upon them, and where a restart leaves them. */
export function openSessionWorktrees(
  { root, home, env }: Place,
  session: string,
  checkout: UserCheckout,
): SessionWorktrees {
  const { XDG_STATE_HOME: state = '' } = env;
  const folder = join(
    isAbsolute(state) ? state : join(home, '.local/state'),
    'codegenie/run',
    session,
  );
  const worktrees = lazy(async () =>
    openWorktrees({ root: folder, env: await withIdentity(root, env) }),
  );
  return {
    async make(name, commit) {
      const worktree = await (await worktrees()).link({ clone: root, name, commit });
      await checkout.lendPackages(worktree.path);
      return worktree;
    },
    reopen: async (path) => (await worktrees()).reopen(path),
    clear: async () => (await worktrees()).clear(),
  };
}
