import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compareText, isCodegenieError } from '@codegenie/contracts';
import { type GitNeeds, git } from './git.ts';
import { enclosingRepository } from './root.ts';
import { listByWalking } from './walk-listing.ts';

/**
 * The files that are in a folder now and are not ignored, sorted. One process of git's tells all of that,
 * since to start one costs more than the rest of a tool's call. Nothing is remembered, so nothing is stale.
 */
export async function presentFiles(needs: GitNeeds): Promise<string[]> {
  const top = enclosingRepository(needs.root);
  const listed = top ? await askGit(needs) : undefined;
  // Git shows nothing of a folder that the repository around it ignores.
  const isListed = listed && (listed.size > 0 || top === needs.root);
  return [...(isListed ? listed : listByWalking(needs.root).paths)].sort(compareText);
}

/** Undefined if git cannot say. Unlike `--modified`, `--deleted` reads no file, and so runs no filter. */
async function askGit(needs: GitNeeds): Promise<Set<string> | undefined> {
  const flags = ['-z', '-t', '--cached', '--deleted', '--others', '--exclude-standard'];
  const result = await git(needs, ['ls-files', ...flags]).catch((error) => {
    if (!isCodegenieError(error, 'command_failed', 'command_not_found')) throw error;
  });
  if (result?.exitCode !== 0) return undefined;
  const paths = new Set<string>();
  for (const entry of result.stdout.split('\0').slice(0, -1)) {
    const [tag, path] = [entry[0], entry.slice(2)];
    // A removed file comes twice, with R last. Git does not look for one outside a sparse checkout, with S.
    if (tag === 'R') paths.delete(path);
    else if (tag !== 'S' || existsSync(join(needs.root, path))) paths.add(path);
  }
  return paths;
}
