import { unique } from '@codegenie/contracts';
import { resolvePath } from '@codegenie/formats/paths';
import { type GraphNode, qualifiedNameIn, symbolId } from '../model.ts';
import type { Graph } from '../view/graph.ts';
import { symbolsSpelled } from './spellings.ts';

/** Spells from the root a path that is absolute, or typed in some other folder. */
export type Locate = (typed: string) => string;

/** What the id of an external package starts with. */
const SCHEMES = ['npm', 'node', 'python', 'go', 'java', 'cargo', 'rust'];

const SEPARATOR = /\.| > /g;
const NUMBER = /#\d+$/;

/**
 * Every node that a target could mean. An exact id means only itself. Packages and commands have
 * everyday names, such as `path` and `start`, so they yield to a sole namesake in the code, and
 * an external package yields to the repository's own.
 */
export function findNodes(graph: Graph, typed: string, locate: Locate): GraphNode[] {
  const exact = graph.node(typed);
  if (exact) return [exact];
  const { file, symbol, line } = partsOf(typed);
  const placed = filesNamed(graph, file, locate).flatMap((path) => {
    if (symbol !== undefined) return symbolsNamedIn(graph, path, symbol);
    return [graph.end(line === undefined ? path : graph.idAt(path, line))];
  });
  const found = [...placed, ...symbolsNamed(graph, typed)];
  const code = found.filter(({ kind }) => kind !== 'package' && kind !== 'command');
  if (code.length === 1) return code;
  if (found.length === 1) return found;
  const all = [...found, ...SCHEMES.flatMap((scheme) => graph.node(`${scheme}:${typed}`) ?? [])];
  return all.length > 0 ? all : symbolsSpelled(graph, typed);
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
  kind,
  name,
  path,
}: Pick<GraphNode, 'id' | 'kind' | 'name'> & { readonly path?: string | undefined }): string {
  const isSymbol = path !== undefined && path !== id && kind !== 'package';
  return isSymbol ? qualifiedNameIn(id, path) : name;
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

/** Whether a symbol lies within this file, or within this other symbol. */
export function isPartOf(id: string, whole: string): boolean {
  return id.startsWith(`${whole}::`) || (whole.includes('::') && id.startsWith(`${whole}.`));
}
