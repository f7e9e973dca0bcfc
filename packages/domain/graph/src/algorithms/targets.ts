import { isDefined, unique } from '@codegenie/contracts';
import { resolvePath } from '@codegenie/formats/paths';
import { type GraphNode, symbolId } from '../model.ts';
import type { Graph } from '../view/graph.ts';

/** Spells from the root a path that is absolute, or typed in some other folder. */
export type Locate = (typed: string) => string;

/** What the id of an external package starts with. */
const SCHEMES = ['npm', 'python'];
/** Node's modules have everyday names, such as `path`, which mean them only if nothing else has one. */
const LAST_SCHEMES = ['node'];

const SEPARATOR = /\.| > /g;
const NUMBER = /#\d+$/;

/** Every node that a target could mean. An exact id means only itself. */
export function findNodes(graph: Graph, typed: string, locate: Locate): GraphNode[] {
  const exact = graph.node(typed);
  if (exact) return [exact];
  const { file, symbol, line } = partsOf(typed);
  const placed = filesNamed(graph, file, locate).flatMap((path) => {
    if (symbol !== undefined) return symbolsNamedIn(graph, path, symbol);
    return [line === undefined ? graph.end(path) : innermostAt(graph, path, line)];
  });
  const found = [...placed, ...symbolsNamed(graph, typed), ...externals(graph, SCHEMES, typed)];
  return found.length > 0 ? found : externals(graph, LAST_SCHEMES, typed);
}

/** Splits `file::symbol` and `file:line`. A column after the line is ignored. */
export function partsOf(typed: string): { file: string; symbol?: string; line?: number } {
  const split = typed.indexOf('::');
  if (split !== -1) return { file: typed.slice(0, split), symbol: typed.slice(split + 2) };
  const place = /:(\d{1,9})(?::\d{1,9})?$/.exec(typed);
  return place ? { file: typed.slice(0, place.index), line: Number(place[1]) } : { file: typed };
}

/** The file at this path, or else those whose paths end in these whole names. */
export function filesNamed(graph: Graph, typed: string, locate: Locate): string[] {
  const isFile = (path: string): boolean => graph.pathOf(path) === path;
  if (isFile(typed)) return [typed];
  const exact = [locate(typed), resolvePath('.', typed)].find(isFile);
  const ending = `/${typed}`;
  return exact === undefined ? graph.paths.filter((path) => path.endsWith(ending)) : [exact];
}

/** A symbol's id without its file, such as `Cart.total`. For any other node, its name. */
export function qualifiedNameOf({
  id,
  name,
  path,
}: {
  id: string;
  name: string;
  path?: string | undefined;
}): string {
  return path === undefined || path === id ? name : id.slice(symbolId(path, '').length);
}

/** The ends of a qualified name that are whole names, the longest first. A title may have dots. */
export function ownNamesIn(qualified: string): string[] {
  const starts = Array.from(
    qualified.matchAll(SEPARATOR),
    (found) => found.index + found[0].length,
  );
  const tails = [0, ...starts].map((start) => qualified.slice(start));
  return unique(tails.flatMap((tail) => [tail, tail.replace(NUMBER, '')]));
}

function symbolsNamed(graph: Graph, suffix: string): GraphNode[] {
  return ownNamesIn(suffix)
    .flatMap((name) => graph.named(name))
    .filter((node) => endsIn(node, suffix));
}

function symbolsNamedIn(graph: Graph, path: string, suffix: string): GraphNode[] {
  const exact = graph.node(symbolId(path, suffix));
  return exact ? [exact] : graph.symbolsIn(path).filter((node) => endsIn(node, suffix));
}

function endsIn(node: GraphNode, suffix: string): boolean {
  return ownNamesIn(qualifiedNameOf(node)).includes(suffix);
}

/** Of several on one line, the first: a class, and not a member that shares its line. */
function innermostAt(graph: Graph, path: string, line: number): GraphNode {
  const startOf = (node: GraphNode): number => node.startLine ?? node.line ?? 0;
  return graph
    .symbolsIn(path)
    .filter((node) => startOf(node) <= line && line <= (node.endLine ?? 0))
    .reduce((best, node) => (startOf(node) > startOf(best) ? node : best), graph.end(path));
}

function externals(graph: Graph, schemes: readonly string[], name: string): GraphNode[] {
  return schemes.map((scheme) => graph.node(`${scheme}:${name}`)).filter(isDefined);
}
