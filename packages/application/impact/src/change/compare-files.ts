import { type FileTree, groupBy, positionFinder, type RepoSnapshot } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';
import type { Languages } from '@codegenie/graph';
import type { GraphState } from '@codegenie/indexer/other-graph';
import { commentsIn, mayDifferInComments } from './comments.ts';
import { compareCode, NO_CODE, onlyIn } from './compare-code.ts';
import type { Change, ChangedFile, ChangedSymbol, Status } from './model.ts';
import { type OwnTexts, ownTextsOf } from './own-text.ts';

/** A judgment, and git's own: with half of its lines in common, a file has been renamed. */
const MIN_LIKENESS = 0.5;

/** What differs between two states, among the paths that may. */
export async function compareFiles(
  paths: readonly string[],
  before: GraphState,
  after: GraphState,
  languages: Languages,
): Promise<Pick<Change, 'files' | 'symbols'>> {
  const [had, has] = [before, after].map(({ tree }) => {
    const positionOf = positionFinder(tree.files);
    return (path: string): boolean => positionOf(path) !== undefined;
  }) as [(path: string) => boolean, (path: string) => boolean];
  const hashOf = ({ tree }: GraphState, path: string): string => tree.contentHash(path, 'whole');
  const gone = paths.filter((path) => had(path) && !has(path));
  const present = paths.filter(
    (path) => has(path) && (!had(path) || hashOf(before, path) !== hashOf(after, path)),
  );
  const renames = await renamesAmong(
    gone,
    present.filter((path) => !had(path)),
    before.tree,
    after.tree,
  );
  const moved = new Set(renames.values());

  const compared = [];
  for (const path of [...present, ...gone.filter((each) => !moved.has(each))].sort()) {
    const from = renames.get(path) ?? (had(path) ? path : undefined);
    const to = has(path) ? path : undefined;
    const was = from === undefined ? '' : await textOf(before.tree, from);
    const is = to === undefined ? '' : await textOf(after.tree, to);
    const compare = async (parser?: Languages): Promise<FileChange> =>
      compareSides(
        await sideOf(before, from, was, parser),
        await sideOf(after, to, is, parser),
        after.graph.isCode(path),
      );
    const plain = mayDifferInComments(was, is) ? undefined : await compare();
    compared.push(plain && isInBodies(plain) ? plain : await compare(languages));
  }
  return {
    files: compared.map(({ file }) => file),
    symbols: compared.flatMap(({ symbols }) => symbols),
  };
}

interface FileChange {
  readonly file: ChangedFile;
  readonly symbols: readonly ChangedSymbol[];
  readonly changesImports: boolean;
}

/** A file in one state. It has no path in a state that lacks it. */
interface Side {
  readonly path: string | undefined;
  readonly lines: readonly string[];
  readonly code: OwnTexts;
  readonly isRead: boolean;
}

function compareSides(old: Side, now: Side, isCode: boolean): FileChange {
  const { symbols, changesTopLevel, changesImports } = compareCode(old.code, now.code);
  const isRead = old.isRead && now.isRead;
  const status = statusOf(old.path, now.path);
  const file = {
    path: (now.path ?? old.path) as string,
    status,
    from: status === 'renamed' ? old.path : undefined,
    linesAdded: onlyIn(now.lines, old.lines).length,
    linesRemoved: onlyIn(old.lines, now.lines).length,
    changesTopLevel: isRead ? changesTopLevel : isCode,
    isCosmetic:
      isRead &&
      status === 'modified' &&
      symbols.length === 0 &&
      !changesTopLevel &&
      !changesImports,
  };
  return { file, symbols, changesImports };
}

/** Then the comments that were left in can have made no difference. */
function isInBodies({ file, symbols, changesImports }: FileChange): boolean {
  return (
    !file.changesTopLevel && !changesImports && symbols.every(({ status }) => status === 'modified')
  );
}

function statusOf(from: string | undefined, to: string | undefined): Status {
  if (from === undefined) return 'added';
  if (to === undefined) return 'deleted';
  return from === to ? 'modified' : 'renamed';
}

/** Without `languages`, comments are left in. */
async function sideOf(
  { graph }: GraphState,
  path: string | undefined,
  text: string,
  languages: Languages | undefined,
): Promise<Side> {
  if (path === undefined) return { path, lines: [], code: NO_CODE, isRead: true };
  const isRead = graph.isCode(path) && graph.isRead(path);
  const comments = isRead && languages ? await commentsIn(path, text, languages) : [];
  return {
    path,
    lines: linesOf(text),
    code: isRead ? ownTextsOf(path, text, graph, comments) : NO_CODE,
    isRead,
  };
}

/** Empty for a file that is binary, or cannot be read. */
export async function textOf(tree: RepoSnapshot, path: string): Promise<string> {
  const text = await tree.readText(path).catch(() => '');
  return text.includes('\0') ? '' : text;
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r\n?|\n/);
}

/** For each new path, the old one: with the same content, or with the same name and much the same. */
async function renamesAmong(
  gone: readonly string[],
  added: readonly string[],
  before: FileTree,
  after: FileTree,
): Promise<Map<string, string>> {
  const renames = new Map<string, string>();
  if (gone.length === 0) return renames;
  const byHash = groupBy(gone, (path) => before.contentHash(path, 'whole'));
  const byName = groupBy(gone, nameOf);
  const taken = new Set<string>();
  const isFree = (path: string): boolean => !taken.has(path);
  for (const path of added.filter((each) => after.info(each).size > 0)) {
    const same = byHash.get(after.contentHash(path, 'whole'))?.find(isFree);
    const other =
      same ?? (byName.get(nameOf(path)) ?? (gone.length === 1 ? gone : [])).find(isFree);
    if (other === undefined) continue;
    if (
      !same &&
      likeness(linesOf(await textOf(before, other)), linesOf(await textOf(after, path))) <
        MIN_LIKENESS
    )
      continue;
    taken.add(other);
    renames.set(path, other);
  }
  return renames;
}

function likeness(a: readonly string[], b: readonly string[]): number {
  return (a.length - onlyIn(a, b).length) / Math.max(1, a.length, b.length);
}
