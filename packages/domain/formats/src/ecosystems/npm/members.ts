import { isPlainGlob, untrustedGlobMatcher } from '@codegenie/contracts';
import { folderOf, relativePath, resolvePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { Settings } from './settings.ts';

/** The manifests that a workspace's globs select, apart from the workspace's own. */
export function memberManifests(source: Source, members: Settings['members']): string[] {
  const globs = members.globs.filter((glob) => isPlainGlob(glob.replace(/^!/, '')));
  if (globs.length < members.globs.length) {
    source.warn(members.source, 'a workspace glob is too complex to match');
  }
  const included = globs.filter((glob) => !glob.startsWith('!'));
  if (included.length === 0) return [];

  const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const isIncluded = folderMatcher(included);
  const isExcluded = folderMatcher([...excluded, '.', '**/node_modules/**']);
  // A wildcard leads neither into a hidden folder nor upwards; only a glob that says so does.
  const hasDotName = (path: string): boolean => /(?:^|\/)\.[^/]/.test(path);
  const isNamed = folderMatcher(included.filter(hasDotName));
  return source.named('package.json').filter((path) => {
    const folder = relativePath(folderOf(members.source), folderOf(path));
    return isIncluded(folder) && !isExcluded(folder) && (!hasDotName(folder) || isNamed(folder));
  });
}

function folderMatcher(globs: readonly string[]): (folder: string) => boolean {
  return untrustedGlobMatcher(globs.map((glob) => resolvePath('.', glob)));
}
