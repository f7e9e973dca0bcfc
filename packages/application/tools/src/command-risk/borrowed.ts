import { join } from 'node:path';
import type { Concern } from '../permissions/concerns.ts';
import { concernsOfPath, type Ground } from '../permissions/paths.ts';

const NODE_INSTALLER = /^(?:npm|pnpm|yarn|bun)(?! (?:dlx|create|init)\b)(?: |$)/;
const PYTHON_INSTALLER = /^(?:pip|uv|poetry|pdm|pipenv|hatch)(?: |$)/;

/** A worktree's packages are the user's own, so an install there may write outside it. */
export function concernsOfBorrowed(concerns: readonly Concern[], ground: Ground): Concern[] {
  const { root, checkout, virtualenv } = ground.places;
  if (root === checkout) return [];
  const installs = (installer: RegExp): boolean =>
    concerns.some(({ risk, target }) => risk === 'dependency_install' && installer.test(target));
  return [
    installs(NODE_INSTALLER) && join(checkout, 'node_modules'),
    installs(PYTHON_INSTALLER) && virtualenv,
  ].flatMap((folder) =>
    folder && ground.disk.kindOf(folder) ? concernsOfPath(folder, 'write', ground) : [],
  );
}
