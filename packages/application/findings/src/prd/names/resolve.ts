import { isInside } from '@codegenie/formats/paths';
import type { GraphNode } from '@codegenie/graph';
import { identifiersIn } from '@codegenie/graph/words';
import type { Mention } from '../claims.ts';
import type { CheckedName } from '../report.ts';
import type { Lookup } from './lookup.ts';
import { isPlainWord, ownerAndLeafOf } from './spelling.ts';

export interface Resolved extends Mention {
  readonly status: CheckedName['status'];
  /** Empty for a folder, or for a file that the graph does not hold. */
  readonly nodes: readonly GraphNode[];
}

type FilesByWord = ReadonlyMap<string, ReadonlySet<string>>;

/** `search` finds words in the text of the repository. It is asked once, for all that the graph lacks. */
export async function resolveMentions(
  mentions: readonly Mention[],
  lookup: Lookup,
  search: (words: string[]) => Promise<FilesByWord>,
): Promise<Resolved[]> {
  const isNew = newNames(mentions);
  const exists = ({ name }: Mention): boolean =>
    lookup.nodes(name).length > 0 || (/[./]/.test(name) && lookup.places(name).length > 0);
  const absent = mentions.filter((mention) => !exists(mention));
  const filesByWord = await search(absent.flatMap(({ name }) => identifiersIn(name)));
  return mentions.map((mention): Resolved => {
    const { name, changeKind, source } = mention;
    // A bare name may well be added beside its namesakes.
    const isAdded = changeKind === 'add' && !/[/.:]/.test(name);
    if (exists(mention) && !isAdded)
      return { ...mention, status: 'found', nodes: narrowed(mention, lookup) };
    if (changeKind === 'add' || (source !== 'claims' && isNew(name)))
      return { ...mention, status: 'new', nodes: [] };
    const unread = unreadFileWith(name, lookup, filesByWord);
    if (unread) return { ...mention, status: 'found', nodes: [unread] };
    const isOrdinary = source !== 'claims' && isOrdinaryName(mention, lookup, filesByWord);
    return { ...mention, status: isOrdinary ? 'ordinary' : 'missing', nodes: [] };
  });
}

/** Whether the plan adds it somewhere, under this spelling or another, or adds what it lies in. */
function newNames(mentions: readonly Mention[]): (name: string) => boolean {
  const added = mentions.flatMap(({ name, changeKind }) => (changeKind === 'add' ? name : []));
  const leaves = new Set(
    added.map((name) => (/\/(?!.*::)/.test(name) ? name : ownerAndLeafOf(name).leaf)),
  );
  return (name) => {
    const { owner = '', leaf } = ownerAndLeafOf(name);
    const isOfPath = (path: string): boolean =>
      `/${path}/`.includes(`/${name.replace(/\/$/, '')}/`);
    return (
      [name, owner, name.includes('/') ? '' : leaf].some((each) => leaves.has(each)) ||
      added.some(isOfPath)
    );
  };
}

/** Of namesakes, those in the nearest file, folder or type that the plan names beside them. */
function narrowed({ name, near }: Mention, lookup: Lookup): GraphNode[] {
  const nodes = lookup.nodes(name);
  if (nodes.length < 2) return nodes;
  for (const other of near) {
    const inside = nodes.filter(
      ({ id, path = '' }) =>
        lookup.nodes(other).some((owner) => id.startsWith(`${owner.id}.`)) ||
        lookup.places(other).some((place) => isInside(place, path)),
    );
    if (inside.length > 0) return inside;
  }
  return nodes;
}

/** A file whose language is not read has no symbols, so its text must answer for them. */
function unreadFileWith(
  name: string,
  lookup: Lookup,
  filesByWord: FilesByWord,
): GraphNode | undefined {
  const having = filesByWord.get(ownerAndLeafOf(name).leaf);
  return lookup
    .ownersOf(name)
    .find(({ id, kind }) => kind === 'file' && !lookup.graph.isCode(id) && having?.has(id));
}

/** Whether its absence from the graph says nothing against the plan. */
function isOrdinaryName(mention: Mention, lookup: Lookup, filesByWord: FilesByWord): boolean {
  const { name, changeKind, isAside } = mention;
  const isWritten = (word: string): boolean => Boolean(filesByWord.get(word)?.size);
  if (isAside || (!changeKind && isPlainWord(name))) return true;
  const owners = lookup.ownersOf(name);
  if (owners.length > 0) {
    const { leaf } = ownerAndLeafOf(name);
    // The file may have the word only because it uses a symbol that lies elsewhere.
    if (changeKind && lookup.graph.named(leaf).length > 0) return false;
    return owners.some(({ path = '' }) => filesByWord.get(leaf)?.has(path));
  }
  if (lookup.isLikeFile(name.split('::')[0] ?? '')) {
    // A bare `response.json` may be a member, and `out.json` a file that the code writes.
    return !name.includes('/') && !changeKind && identifiersIn(name).every(isWritten);
  }
  // What is left with a slash or a hyphen is a package, a media type or a branch.
  return /[/-]/.test(name) || identifiersIn(name).every(isWritten);
}
