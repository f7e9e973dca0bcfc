import { globMatcher } from '@codegenie/contracts';
import { isForeign } from './place.ts';
import { byProminence } from './prominence.ts';
import type { Source } from './source.ts';

/** Globs by the name of the tool that such a file reveals. */
export type Markers = Readonly<Record<string, readonly string[]>>;

export interface Marked {
  readonly name: string;
  readonly source: string;
}

/** The matching files that describe this repository, the most prominent first. */
export function ownFiles(source: Source, globs: readonly string[], skip = isForeign): string[] {
  return byProminence(source.matching(globs).filter((path) => !skip(path)));
}

export function globsOf(markers: Markers): string[] {
  return Object.values(markers).flat();
}

/** Each own file that is a marker, under the first name that claims it. */
export function findMarked(source: Source, markers: Markers, skip = isForeign): Marked[] {
  const paths = ownFiles(source, globsOf(markers), skip);
  if (paths.length === 0) return [];
  const tools = Object.entries(markers).map(([name, globs]) => ({ name, has: globMatcher(globs) }));
  return paths.flatMap((path) => {
    const tool = tools.find(({ has }) => has(path));
    return tool ? { name: tool.name, source: path } : [];
  });
}
