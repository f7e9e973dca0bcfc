import { CodegenieError, isDefined, type RepoSnapshot, unique } from '@codegenie/contracts';
import { applyPatch, reversePatch, type StructuredPatch } from 'diff';
import { isOfCommits, namesOf, patchesIn, withCommitsReversed } from './patch-syntax.ts';

type Texts = Map<string, string | undefined>;
type Read = (path: string) => Promise<string | undefined>;

interface Side {
  readonly isApplied: boolean;
  readonly texts: Texts;
}

/** Why a diff does not fit in one direction. */
class Misfit extends Error {}

/** The files as they were before a diff that the working tree has, or else as they will be after it. */
export async function otherSideOf(diff: string, tree: RepoSnapshot): Promise<Side> {
  const listed = new Set(tree.files);
  const read = async (path: string): Promise<string | undefined> =>
    listed.has(path)
      ? (await tree.readText(path).catch(() => '')).replaceAll('\r\n', '\n')
      : undefined;
  const patches = patchesIn(diff);
  // `git log` has the latest commit first.
  const orders = isOfCommits(diff) ? [patches, patchesIn(withCommitsReversed(diff))] : [patches];
  const fitIn = (folder: string): Promise<Side | Misfit> =>
    firstFit(
      orders.map((order) => order.map((patch) => movedTo(folder, patch))),
      read,
    );

  const atRoot = await fitIn('');
  if (!(atRoot instanceof Misfit)) return atRoot;
  const fits = new Map<string, Side>();
  for (const folder of foldersMeant(patches, listed)) {
    const side = await fitIn(folder);
    if (!(side instanceof Misfit)) fits.set(folder, side);
  }
  const [only, another] = fits.values();
  if (only && !another) return only;
  if (another)
    throw new CodegenieError(
      'invalid_input',
      `The diff's paths do not start at the root, and it fits in both ${[...fits.keys()].slice(0, 2).join(' and ')}. Make it without --relative.`,
    );
  const advice = isOfCommits(diff)
    ? 'It is of past commits: name them with --commit, as <ref> or <a>..<b>.'
    : 'Make it again, or use --base or --commit.';
  throw new CodegenieError(
    'not_found',
    `The diff does not match the working tree, whether applied or not: ${atRoot.message}. ${advice}`,
  );
}

/**
 * Where `git diff --relative` may have been run, each with its slash. A diff of files that the root
 * has is taken to be of those, even if it would fit their namesakes.
 */
function foldersMeant(patches: readonly StructuredPatch[], listed: ReadonlySet<string>): string[] {
  const names = patches.map((patch) => namesOf(patch).filter(isDefined));
  if (names.every((each) => each.some((name) => listed.has(name)))) return [];
  const [first = []] = [...names.filter(({ length }) => length === 2), ...names];
  return unique(
    first.flatMap((name) =>
      [...listed]
        .filter((path) => path.endsWith(`/${name}`))
        .map((path) => path.slice(0, -name.length)),
    ),
  );
}

function movedTo(folder: string, patch: StructuredPatch): StructuredPatch {
  const [oldFileName, newFileName] = namesOf(patch).map((name) =>
    name === undefined ? '/dev/null' : folder + name,
  );
  return { ...patch, oldFileName, newFileName };
}

async function firstFit(orders: readonly StructuredPatch[][], read: Read): Promise<Side | Misfit> {
  const attempt = (patches: StructuredPatch[]): Promise<Texts | Misfit> =>
    applied(patches, read).catch((error) =>
      error instanceof Misfit ? error : Promise.reject(error),
    );
  const misfits: Misfit[] = [];
  for (const patches of orders) {
    const [before, after] = [await attempt(reversePatch(patches)), await attempt(patches)];
    // A hunk that only removes lines at an end, or has no context, can always be undone once more.
    const isSure = patches.some(({ hunks }) =>
      hunks.some(({ lines }) => lines.some((line) => line[0] === '+')),
    );
    if (before instanceof Map && (isSure || after instanceof Misfit))
      return { isApplied: true, texts: before };
    if (after instanceof Map) return { isApplied: false, texts: after };
    misfits.push(after);
  }
  return misfits[0] as Misfit;
}

async function applied(patches: readonly StructuredPatch[], read: Read): Promise<Texts> {
  const texts: Texts = new Map();
  const current: Read = async (path) => (texts.has(path) ? texts.get(path) : read(path));
  for (const patch of patches) await applyOne(patch, current, texts);
  return texts;
}

async function applyOne(patch: StructuredPatch, read: Read, texts: Texts): Promise<void> {
  const [from, to] = namesOf(patch);
  const source = from === undefined ? '' : await read(from);
  if (source === undefined) throw new Misfit(`${from} is not there`);
  if (to !== undefined && to !== from && (await read(to)) !== undefined)
    throw new Misfit(`${to} is already there`);
  // The diff does not say what a binary file becomes. Any other content stands for that.
  const text = patch.isBinary ? `\0${source}` : applyPatch(source, patch);
  if (text === false) throw new Misfit(`a hunk of ${to ?? from} does not fit`);
  if (from !== undefined && !patch.isCopy) texts.set(from, undefined);
  if (to !== undefined) texts.set(to, text);
}
