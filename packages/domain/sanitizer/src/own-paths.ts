import { literalPattern } from '@codegenie/contracts';

/**
 * Where containers mount a repository. Its files speak of such a path as a fact, and it names
 * nobody.
 */
const COMMON_MOUNT = /^(?:\/usr\/src)?\/[^/]*$/;

/** Rewrites paths in the repository as relative ones, and paths in the user's home with `~`. */
export function ownPathRewriter(root: string, home: string): (text: string) => string {
  const rules = [
    { folder: COMMON_MOUNT.test(root) ? '' : root, below: '', itself: '.' },
    { folder: home, below: '~/', itself: '~' },
  ]
    .filter(({ folder }) => folder.length > 1)
    .map((rule) => ({ ...rule, pattern: patternOf(rule.folder) }));

  return (text) =>
    rules.reduce(
      (result, { folder, pattern, below, itself }) =>
        result.includes(folder)
          ? result.replace(pattern, (_, slash) => (slash ? below : itself))
          : result,
      text,
    );
}

/** The folder as a whole path, and not as a part of a longer name or path. */
function patternOf(folder: string): RegExp {
  const literal = literalPattern(folder);
  return new RegExp(String.raw`(?<![\w.~})-])${literal}(?:([/\\])(?=[^\s"'])|(?![\w.-]))`, 'g');
}
