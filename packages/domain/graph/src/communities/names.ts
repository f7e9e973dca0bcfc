import { groupBy, memoized, sum, unique } from '@codegenie/contracts';
import { depthOf, folderOf, foldersUpFrom, isInside, relativePath } from '@codegenie/formats/paths';
import { ranked } from '../tally.ts';
import { stemOf, wordsOf } from '../words.ts';
import { folderLabels } from './folder-labels.ts';

export interface Unnamed {
  readonly id: string;
  /** Each file's weight in it. */
  readonly within: ReadonlyMap<string, number>;
  /** The name of the most used class or type of a file. */
  typeOf(path: string): string | undefined;
}

/* Judgments, from reading the names of real repositories. */
const MOST = 0.7;
const MAX_TOPICS = 3;
const MIN_TOPIC_SHARE = 0.25;
const MIN_FILES_OF_WORD = 3;
const VAGUE_WORTH = 0.5;

/** Names that any part of any program may have. */
const VAGUE =
  /^_*(?:index|init|mod|lib|main|types?|utils?|helpers?|common|base|constants|errors?|default|abstract|impl|use|get|set|is|to|of|from|with|and|.)_*$/i;

interface Topic {
  readonly label: string;
  readonly files: readonly string[];
  /** The share of all the files that it describes which are in this community. */
  readonly ownership: number;
}

type FilesBy = ReadonlyMap<string, readonly string[]>;

/** A way to describe files, with all those of a folder that each label fits. */
interface Description {
  readonly labelsOf: (path: string) => readonly string[];
  readonly neighbours: FilesBy;
  /** The fewest files of a community for which a label is worth giving. */
  readonly least: number;
}

/**
 * A community that is most of a folder, and mostly in it, has that folder's name. Any other also has
 * the subfolders, words and files that describe the most of it and the least of the rest.
 */
export function namesOf(communities: readonly Unnamed[]): string[] {
  const all = communities.flatMap(({ within }) => [...within.keys()]);
  const byFolder = filesBy(all, foldersOf);
  const labels = folderLabels(byFolder.keys());
  const describedIn = memoized((home: string) => describe(home, byFolder.get(home) ?? [], labels));
  const names = communities.map((community) => {
    const files = [...community.within.keys()];
    const home = homeOf(files);
    const neighbours = byFolder.get(home) ?? [];
    const label = labels.get(home) ?? '';
    const own = files.filter((path) => isInside(home, path));
    if (label && own.length >= MOST * neighbours.length) return label;
    const topics = [...sharedTopics(own, describedIn(home)), ...singleTopics(community)];
    return [label, chosen(topics, community).join(', ')].filter(Boolean).join(': ');
  });
  const uses = groupBy(names, (name) => name);
  return communities.map(({ id }, at) => {
    const name = names[at] as string;
    return name && uses.get(name)?.length === 1 ? name : name ? `${name} (${id})` : id;
  });
}

/** The deepest folder that holds most of the files. */
function homeOf(files: readonly string[]): string {
  const holding = [...filesBy(files, foldersOf)].filter(
    ([, { length }]) => length >= MOST * files.length,
  );
  return ranked(new Map(holding.map(([folder]) => [folder, depthOf(folder)])))[0] as string;
}

/** The files of a folder by each subfolder, and by each word of their names. Many communities may ask. */
function describe(
  home: string,
  neighbours: readonly string[],
  labels: ReadonlyMap<string, string>,
): Description[] {
  const homeLabel = labels.get(home) ?? '';
  const said = new Set(wordsOf(homeLabel));
  const labelOf = (folder: string): string => {
    const label = labels.get(folder) ?? '';
    if (label === homeLabel) return '';
    return homeLabel
      ? relativePath(home, folder)
          .replace(/^src\//, '')
          .split('/')
          .slice(-2)
          .join('/')
      : label;
  };
  const subfolders = memoized((folder: string): string[] =>
    folder === home ? [] : [labelOf(folder), ...subfolders(folderOf(folder))].filter(Boolean),
  );
  const words = memoized((path: string) =>
    wordsOf(stemOf(path)).filter((word) => !VAGUE.test(word) && !said.has(word)),
  );
  return [
    { labelsOf: (path: string) => subfolders(folderOf(path)), least: 1 },
    { labelsOf: words, least: MIN_FILES_OF_WORD },
  ].map((way) => ({ ...way, neighbours: filesBy(neighbours, way.labelsOf) }));
}

function sharedTopics(own: readonly string[], descriptions: readonly Description[]): Topic[] {
  return descriptions.flatMap(({ labelsOf, neighbours, least }) =>
    [...filesBy(own, labelsOf)]
      .filter(([, files]) => files.length >= least)
      .map(([label, files]) => {
        const described = neighbours.get(label) as readonly string[];
        return { label, files, ownership: files.length / described.length };
      }),
  );
}

function singleTopics({ within, typeOf }: Unnamed): Topic[] {
  const telling = (name = ''): string => (VAGUE.test(name) ? '' : name);
  return [...within.keys()].map((path) => {
    const stem = stemOf(path);
    const label = telling(stem) || telling(typeOf(path));
    return { label: label || stem, files: [path], ownership: label ? 1 : VAGUE_WORTH };
  });
}

/** Each in turn is the one that describes the most of what the earlier ones do not. */
function chosen(topics: readonly Topic[], { within }: Unnamed): string[] {
  const open = new Map([...within].map(([path, weight]) => [path, Math.sqrt(weight)]));
  const scoreOf = ({ files, ownership }: Topic): number =>
    sum(files.map((path) => open.get(path) ?? 0)) * ownership ** 2;
  const labels: string[] = [];
  const said = new Set<string>();
  for (let least = 0; labels.length < MAX_TOPICS; ) {
    const [best] = topics
      .filter(({ label }) => !wordsOf(label).every((word) => said.has(word)))
      .map((topic) => ({ ...topic, score: scoreOf(topic) }))
      .sort((a, b) => b.score - a.score);
    if (!best || best.score <= least) break;
    least ||= best.score * MIN_TOPIC_SHARE;
    labels.push(best.label);
    for (const word of wordsOf(best.label)) said.add(word);
    for (const path of best.files) open.delete(path);
  }
  return labels;
}

function foldersOf(path: string): string[] {
  return foldersUpFrom(folderOf(path));
}

function filesBy(files: readonly string[], keysOf: (path: string) => readonly string[]): FilesBy {
  const groups = new Map<string, string[]>();
  const groupOf = memoized((_: string): string[] => [], groups);
  for (const path of files) for (const key of unique(keysOf(path))) groupOf(key).push(path);
  return groups;
}
