import { globMatcher, isAffordableGlob } from '@codegenie/contracts';
import { folderOf, resolvePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { Settings } from './settings.ts';

/** The manifests that a workspace's globs select, apart from the workspace's own. */
export function memberManifests(source: Source, members: Settings['members']): string[] {
  const root = folderOf(members.source);
  const globs = members.globs.filter((glob) => {
    const isSafe = isAffordableGlob(glob);
    if (!isSafe) source.warn(members.source, 'a workspace glob is too complex to match');
    return isSafe;
  });
  const included = globs.filter((glob) => !glob.startsWith('!'));
  if (included.length === 0) return [];

  const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const isIncluded = manifestMatcher(root, included);
  const isExcluded = manifestMatcher(root, [...excluded, '.', '**/node_modules/**']);
  // A wildcard does not enter a hidden folder; only a glob that names one does.
  const isHidden = manifestMatcher(root, ['**/.*/**']);
  const isNamed = manifestMatcher(
    root,
    included.filter((glob) => /(?:^|\/)\.[^./]/.test(glob)),
  );
  return source
    .named('package.json')
    .filter((path) => isIncluded(path) && !isExcluded(path) && (!isHidden(path) || isNamed(path)));
}

function manifestMatcher(root: string, globs: readonly string[]): (path: string) => boolean {
  const literalRoot = root.replace(/[*?[\]{}()!+]/g, '\\$&');
  return globMatcher(globs.map((glob) => resolvePath(literalRoot, glob, 'package.json')));
}
