import { type Config, globMatcher } from '@codegenie/contracts';
import { isGeneratedContent, isGeneratedName } from '@codegenie/formats/linguist';
import { foldersUpFrom, nameOf } from '@codegenie/formats/paths';
import { placeOf } from '@codegenie/formats/place';
import { isTestCode } from '@codegenie/formats/test-names';
import type { GraphNode, Languages, Stretch } from '@codegenie/graph';
import type { Comparison } from '@codegenie/graph/diff';
import { isForTests } from '@codegenie/graph/surface';
import type { GraphState } from '@codegenie/indexer/other-graph';
import { linesWithout } from '../change/comments.ts';
import { textOf } from '../change/compare-files.ts';
import type { Change, ChangedFile, ChangedSymbol } from '../change/model.ts';
import type { Flag } from './schema.ts';

/** A line of product code, without its comments. */
export interface Line {
  readonly written: string;
  /** Without its strings too. */
  readonly code: string;
  readonly place: Place;
}

type Place = Pick<Flag, 'symbol' | 'path' | 'line'>;

export interface ProductFile extends ChangedFile {
  readonly before: readonly Line[];
  readonly after: readonly Line[];
}

/** What the gates look at. `files` and `symbols` are those of the product's own, written code. */
export interface Subject {
  readonly change: Change;
  readonly comparison: Comparison;
  readonly config: Config;
  readonly files: readonly ProductFile[];
  readonly symbols: readonly ChangedSymbol[];
}

export interface Outcome {
  readonly flags: readonly Omit<Flag, 'gate'>[];
  readonly limits?: readonly string[];
}

/** Folders such as `tests_e2e`, whose tests no runner finds by default. */
const OF_TESTS = /(?:^|\/)(?:(?:tests|e2e)[-_][\w-]+|[\w-]+[-_](?:tests|e2e))\//;

/** Enough for a licence and a generator's notice. */
const HEAD_LENGTH = 4096;

export async function subjectOf(
  change: Change,
  comparison: Comparison,
  config: Config,
): Promise<Subject> {
  const { before, after, current } = change;
  const files: ProductFile[] = [];
  for (const file of change.files) {
    const { path, from = path, status, isCosmetic } = file;
    if (isCosmetic || !after.graph.isCode(path) || !isProduct(path)) continue;
    const old = status === 'added' ? '' : await textOf(before.tree, from);
    const now = status === 'deleted' ? '' : await textOf(after.tree, path);
    if (isGeneratedContent(nameOf(path), (old || now).slice(0, HEAD_LENGTH))) continue;
    files.push({
      ...file,
      before: await linesOf(old, from, before, current.languages),
      after: await linesOf(now, path, after, current.languages),
    });
  }
  const paths = new Set(files.flatMap(({ path, from = path }) => [path, from]));
  const symbols = change.symbols.filter(
    ({ node: { id, path = '' }, status }) =>
      paths.has(path) && !isForTests((status === 'deleted' ? before : after).graph, id),
  );
  return { change, comparison, config, files, symbols };
}

export function placeOfNode({ id, path = id, line = 1 }: GraphNode): Place {
  return { symbol: id, path, line };
}

/** A glob for a folder takes in what is below it. */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const matches = globMatcher(globs.map((glob) => glob.replace(/^\.?\/|\/$/g, '')));
  return (path) => foldersUpFrom(path).some((each) => each !== '.' && matches(each));
}

/** A package of the product may well be named `template` or `doc`. */
function isProduct(path: string): boolean {
  const place = placeOf(path);
  const isOwn =
    place === undefined ||
    place === 'template' ||
    (place === 'docs' && /\bsrc\/.*docs?\//.test(path));
  return isOwn && !isTestCode(path) && !OF_TESTS.test(path) && !isGeneratedName(nameOf(path));
}

async function linesOf(
  text: string,
  path: string,
  { graph }: GraphState,
  languages: Languages,
): Promise<Line[]> {
  const dialect = languages.dialectOf(path);
  if (!dialect || text === '' || !graph.isRead(path)) return [];
  const prose = await languages.proseIn(text, dialect);
  const trimmed = (stretches: readonly Stretch[]): string[] =>
    linesWithout(text, stretches).map((line) => line.trim());
  const written = trimmed(prose.filter(({ kind }) => kind === 'comment'));
  return trimmed(prose).flatMap((code, at) => {
    const symbol = code && graph.idAt(path, at + 1);
    if (!symbol || isForTests(graph, symbol)) return [];
    return { code, written: written[at] as string, place: { symbol, path, line: at + 1 } };
  });
}
