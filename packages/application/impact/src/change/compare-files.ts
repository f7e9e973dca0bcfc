import { type FileTree, groupBy, positionFinder, type RepoSnapshot } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';
import type { Languages } from '@codegenie/graph';
import type { GraphState } from '@codegenie/indexer/other-graph';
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
    const old = await sideOf(before, from, languages);
    const now = await sideOf(after, has(path) ? path : undefined, languages);
    compared.push(compareSides(old, now, after.graph.isCode(path)));
  }
  return {
    files: compared.map(({ file }) => file),
    symbols: compared.flatMap(({ symbols }) => symbols),
  };
}

/** A file in one state. It has no path in a state that lacks it. */
interface Side {
  readonly path: string | undefined;
  readonly lines: readonly string[];
  readonly code: OwnTexts;
  readonly isRead: boolean;
}

function compareSides(
  old: Side,
  now: Side,
  isCode: boolean,
): { file: ChangedFile; symbols: ChangedSymbol[] } {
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
  return { file, symbols };
}

function statusOf(from: string | undefined, to: string | undefined): Status {
  if (from === undefined) return 'added';
  if (to === undefined) return 'deleted';
  return from === to ? 'modified' : 'renamed';
}

async function sideOf(
  { tree, graph }: GraphState,
  path: string | undefined,
  languages: Languages,
): Promise<Side> {
  if (path === undefined) return { path, lines: [], code: NO_CODE, isRead: true };
  const text = await textOf(tree, path);
  const isRead = graph.isCode(path) && graph.isRead(path);
  return {
    path,
    lines: linesOf(text),
    code: isRead ? await ownTextsOf(path, text, graph, languages) : NO_CODE,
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
