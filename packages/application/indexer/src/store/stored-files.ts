import { lazy, memoized } from '@codegenie/contracts';
import { Facts, type FileRecord, type GraphFiles, type Languages, Links } from '@codegenie/graph';
import { Column, isNodeState, State } from './entry.ts';
import type { GraphIndex } from './graph-index.ts';

/** What has been read of a pack, by path. A pack never changes, and most edits leave it in use. */
export interface PackMemory {
  readonly pack: string;
  readonly records: Map<string, FileRecord>;
}

/** An index, as the graph reads it. */
export function filesOf(index: GraphIndex, languages: Languages, memory?: PackMemory): GraphFiles {
  const read = (path: string): FileRecord => {
    const { facts, links } = index.recordAt(index.positionOf(path) as number);
    return { facts: new Facts(facts), links: new Links(links) };
  };
  const readPacked = memory?.pack === index.header.pack ? memoized(read, memory.records) : read;
  const stateOf = (path: string): number | undefined => {
    const position = index.positionOf(path);
    return position === undefined ? undefined : index.get(position, Column.state);
  };
  const isNode = (path: string): boolean => isNodeState(stateOf(path));
  return {
    paths: lazy(() => index.paths.filter((_, at) => isNodeState(index.get(at, Column.state)))),
    isNode,
    isListed: (path) => stateOf(path) !== undefined,
    dialectOf: memoized(languages.dialectOf),
    recordOf: memoized((path: string) => {
      if (stateOf(path) !== State.code) return undefined;
      const isRecent = index.get(index.positionOf(path) as number, Column.isRecent);
      return isRecent ? read(path) : readPacked(path);
    }),
    listedUnder(keys) {
      const paths: string[] = [];
      index.find(keys, (position) => {
        const path = index.paths[position] as string;
        if (path !== paths.at(-1)) paths.push(path);
      });
      return paths;
    },
  };
}
