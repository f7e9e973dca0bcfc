import { CodegenieError, messageOf } from '@codegenie/contracts';
import { resolvePath } from '@codegenie/formats/paths';
import { parsePatch, type StructuredPatch } from 'diff';

/** The line with which `git log`, `git show` or `git format-patch` starts a commit. No line of a hunk is like it. */
const COMMIT = /(?=(?:^|(?<=\n))(?:commit |From )?[\da-f]{7,64}\b)/;

export function isOfCommits(diff: string): boolean {
  return COMMIT.test(diff);
}

export function withCommitsReversed(diff: string): string {
  return `${diff}\n`.split(COMMIT).reverse().join('');
}

/** One for each file, named by plain paths. */
export function patchesIn(diff: string): StructuredPatch[] {
  // An empty diff is what `git diff` prints for no change.
  if (diff.trim() === '') return [];
  if (/^diff --(?:cc|combined) /m.test(diff))
    throw malformed('it is the combined diff of a merge. Use --commit');
  if (diff.startsWith('\u001B[')) throw malformed('it has colours. Make it with --no-color');
  let patches: StructuredPatch[];
  try {
    patches = parsePatch(diff.replaceAll('\r\n', '\n'));
  } catch (error) {
    throw malformed(messageOf(error));
  }
  const named = patches.filter(
    ({ oldFileName, hunks }) => oldFileName !== undefined || hunks.length > 0,
  );
  if (named.length === 0 || named.some(({ oldFileName }) => oldFileName === undefined))
    throw malformed('it names no file');
  const bare = named.find(({ hunks, isGit }) => hunks.length === 0 && !isGit);
  if (bare) throw malformed(`it has no hunk for ${bare.newFileName}`);
  return named.map(withPlainNames);
}

function malformed(cause: string): CodegenieError {
  return new CodegenieError('invalid_input', `That is no unified diff: ${cause}.`);
}

/** Takes off `a/` and `b/`, or whichever first folders the two names differ by. */
function withPlainNames(patch: StructuredPatch): StructuredPatch {
  const [from, to] = namesOf(patch);
  const [ours, theirs] = [from, to].map((name) => name?.replace(/^[^/]+\//, ''));
  const hasPrefix =
    from !== to && ([from, to].every((name) => !name || /^[a-z]\//.test(name)) || ours === theirs);
  const plain = (name: string | undefined, isAbsent = false): string => {
    if (name === undefined || isAbsent) return '/dev/null';
    const path = resolvePath('.', name);
    if (name[0] === '/' || path.startsWith('../'))
      throw malformed(`${name} lies outside the repository`);
    return path;
  };
  const oldFileName = plain(hasPrefix ? ours : from, patch.isCreate);
  const newFileName = plain(hasPrefix ? theirs : to, patch.isDelete);
  // `diff -u a.orig a` is of one file.
  const isOfOne = !patch.isGit && from && to;
  return { ...patch, isGit: false, oldFileName: isOfOne ? newFileName : oldFileName, newFileName };
}

/** Before and after. Undefined where there is no file. */
export function namesOf({ oldFileName, newFileName }: StructuredPatch): (string | undefined)[] {
  return [oldFileName, newFileName].map((name) => (name === '/dev/null' ? undefined : name));
}
