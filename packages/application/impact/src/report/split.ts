import { groupBy } from '@codegenie/contracts';
import { folderOf, isInside } from '@codegenie/formats/paths';
import { isTestCode } from '@codegenie/formats/test-names';
import { stronglyConnected } from '@codegenie/graph/algorithms';
import type { Change, ChangedFile } from '../change/model.ts';
import type { Report } from './schema.ts';

/** Reviewers find fewer defects past 400 lines (Cohen, "Best Kept Secrets of Peer Code Review", 2006). */
const MAX_LINES = 400;
/** A judgment: a smaller part is not worth a review of its own. */
const MIN_LINES_OF_PART = 40;

/** For a large change, the groups of its files of which none uses what has changed in another. */
export function splitOf({ files, symbols, graph }: Change): Report['suggestedSplit'] {
  const linesIn = (own: readonly ChangedFile[]): number =>
    own.reduce((sum, file) => sum + file.linesAdded + file.linesRemoved, 0);
  const code = new Map(
    files.filter(({ path }) => graph.isCode(path)).map((file) => [file.path, file]),
  );
  if (linesIn([...code.values()]) <= MAX_LINES) return [];

  const uses = symbols
    .flatMap(({ node }) => graph.usagesOf(node.id))
    .map(({ path, to }) => [path, graph.pathOf(to) ?? '']);
  const neighbours = [...groupBy(code.keys(), folderOf).values()].flatMap((paths) =>
    paths.map((path) => [paths[0], path]),
  );
  const ties = groupBy(
    [...uses, ...neighbours].flatMap(([a = '', b = '']) =>
      code.has(a) && code.has(b)
        ? [
            [a, b],
            [b, a],
          ]
        : [],
    ),
    ([from]) => from,
  );
  const parts = stronglyConnected(
    code.keys(),
    (path) => ties.get(path)?.map(([, to]) => to as string) ?? [],
  )
    .map((paths) => paths.sort())
    .filter(
      (paths) =>
        linesIn(paths.flatMap((path) => (isTestCode(path) ? [] : (code.get(path) ?? [])))) >=
        MIN_LINES_OF_PART,
    );
  if (parts.length < 2) return [];
  return parts
    .sort((a, b) => b.length - a.length)
    .map((paths) => ({
      name: nameOfPart(paths.filter((path) => !isTestCode(path))),
      files: paths,
    }));
}

/** Its one file, or the folder that has most of it. */
function nameOfPart(paths: readonly string[]): string {
  const [first = ''] = paths;
  if (paths.length === 1) return first;
  const [folder = '.'] =
    [...groupBy(paths, folderOf)].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  return paths.every((path) => isInside(folder, path)) ? folder : `${folder} and more`;
}
