import { isGeneratedName } from '@codegenie/formats/linguist';
import { nameOf } from '@codegenie/formats/paths';
import type { GraphNode } from '../../model.ts';
import type { Graph } from '../../view/graph.ts';
import type { Numbered } from '../all-nodes.ts';
import { isHistory, isPython } from './conventions.ts';
import {
  keepAlikeFiles,
  keepByText,
  keepHeirs,
  keepLoadedFiles,
  keepPackageFiles,
} from './doubts.ts';
import { Liveness, type Outside } from './liveness.ts';
import { Words } from './words.ts';

export interface UnusedSymbol extends GraphNode {
  /** The places that pass it on, and that have to go with it. */
  readonly exportedAt: { path: string; line: number }[];
}

export interface UnusedCode {
  readonly files: string[];
  /** Less those that lie in an unused file or symbol. */
  readonly symbols: UnusedSymbol[];
}

const LISTS_HEIRS = /__subclasses__|__init_subclass__|metaclass=(?!(?:abc\.)?ABCMeta)/;

/** The code that nothing live uses or names. Any doubt makes a thing live. */
export async function unusedCodeOf(
  graph: Graph,
  outside: Outside,
  textOf: (path: string) => Promise<string>,
): Promise<UnusedCode> {
  const liveness = new Liveness(graph, outside);
  const { nodes } = liveness;
  const words = new Words(graph, liveness);
  let listsHeirs = false;
  for (const path of graph.paths) {
    if (isHistory(path) || (!graph.isCode(path) && isGeneratedName(nameOf(path)))) continue;
    const [text, file] = [await textOf(path), nodes.byId.get(path)];
    if (file) keepByText(graph, liveness, file, text);
    words.read(path, text);
    listsHeirs ||= isPython(graph, path) && LISTS_HEIRS.test(text);
  }
  words.finish();
  if (listsHeirs) keepHeirs(graph, liveness);
  keepPackageFiles(graph, liveness);
  keepLoadedFiles(graph, liveness);
  keepAlikeFiles(graph, liveness);

  const dead = nodes.list.filter((node) => !liveness.isLive(node));
  return {
    files: dead.flatMap(({ symbol, id }) => (symbol === 0 ? id : [])),
    symbols: dead
      .filter((node) => node.symbol > 0 && isOutermost(node, liveness))
      .map((node) => ({
        ...graph.end(node.id),
        exportedAt: (liveness.exports.get(node) ?? []).map(({ path, line }) => ({ path, line })),
      })),
  };
}

/** A method of Go or Rust stands outside the lines of its type. */
function isOutermost(node: Numbered, liveness: Liveness): boolean {
  const parent = liveness.nodes.parentOf(node);
  if (liveness.isLive(parent)) return true;
  if (!liveness.isLive(liveness.nodes.fileOf(node))) return false;
  const [{ line = 0 }, around] = [node, parent].map(({ view, symbol }) =>
    view.symbols.node(symbol),
  ) as [GraphNode, GraphNode];
  return line < (around.line ?? 0) || line > (around.endLine ?? 0);
}
