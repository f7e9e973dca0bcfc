import { folderOf } from '@codegenie/formats/paths';
import { type GraphNode, qualifiedNameIn } from '../model.ts';
import type { Graph } from '../view/graph.ts';

/* Names as code spells them: `gin.New`, `(*Context).JSON`, `crate::a::B::new`, `a.b.C#m(String)`. */

/** These are in no id. */
const PASSED_OVER = new Set(['crate', 'self', 'super', 'prototype']);

const FOLDER_FILE = /(?:^|\/)(?:__init__\.pyi?|mod\.rs)$/;

/** The symbols that such a name fits best. What leads it must be in the symbol's package and path, in order. */
export function symbolsSpelled(graph: Graph, typed: string): GraphNode[] {
  const [, path = '', parameters] = /^(.*?)!?(?:\(([^()]*)\))?$/s.exec(typed) ?? [];
  const names = namesIn(path.replace(/[(*)]/g, '')).filter((name) => !PASSED_OVER.has(name));
  const last = names.at(-1) ?? '';
  const isConstructor = last === 'new' || last === names.at(-2);
  const constructors = isConstructor ? constructorsOf(graph, names.at(-2) ?? '') : [];
  const named = graph
    .named(last)
    .filter(({ signature }) => !typed.includes('!') || signature?.includes('!'));
  const fits = (constructors.length > 0 ? constructors : named).map((node) => ({
    node,
    depth: depthBelow(graph, node, names.slice(0, -1)),
  }));
  const least = fits.reduce((min, { depth }) => Math.min(min, depth), Number.MAX_VALUE);
  const best = fits.filter(({ depth }) => depth === least).map(({ node }) => node);
  const taking = best.filter((node) => parameters !== undefined && takes(node, parameters));
  return taking.length > 0 ? taking : best;
}

function namesIn(text: string): string[] {
  return text.split(/::|[#./]/).filter(Boolean);
}

function constructorsOf(graph: Graph, name: string): GraphNode[] {
  return graph.named(name).flatMap(({ id, path = '' }) => {
    const wanted = graph.rulesOf(path)?.constructorName;
    return graph
      .symbolsIn(path)
      .filter((node) => node.name === wanted && graph.parentOf(node.id) === id);
  });
}

/** How many folders a symbol lies below what its qualifiers name. Infinity if they do not fit it. */
function depthBelow(
  graph: Graph,
  { id, path = '' }: GraphNode,
  qualifiers: readonly string[],
): number {
  const owners = qualifiedNameIn(id, path).split('.').slice(0, -1);
  const rest = [...qualifiers];
  while (rest.length > 0 && owners.length > 0) if (rest.pop() !== owners.pop()) return Infinity;
  if (rest.length === 0) return 0;
  const place = placeOf(graph, path);
  const positions: number[] = [];
  for (const name of rest.reverse()) {
    const before = place.slice(0, positions.at(-1));
    positions.push(before.lastIndexOf(name.replaceAll('-', '_')));
  }
  if (positions.includes(-1)) return Infinity;
  const folders = Math.max(0, place.length - 2 - (positions[0] as number));
  // `a.f` is what the package's own file defines, before any `f` in its modules.
  return FOLDER_FILE.test(path) ? folders - 0.5 : folders;
}

/** The folders down to a file, with its package's name where that starts, and the file's stem. */
function placeOf(graph: Graph, path: string): string[] {
  const [id] = graph.packagesOf(path);
  const owner = id === undefined ? undefined : graph.end(id);
  const root = folderOf(owner?.path ?? '.');
  const below = root === '.' ? path : path.slice(root.length);
  const whole = `${root}/${owner?.name ?? ''}/${below.replace(/\.\w+$/, '')}`;
  return namesIn(whole.replaceAll('-', '_'));
}

function takes({ signature = '' }: GraphNode, typed: string): boolean {
  const written = listed(/\((.*)\)/.exec(signature)?.[1] ?? '');
  const wanted = listed(typed);
  return (
    written.length === wanted.length &&
    wanted.every(([type], at) => written[at]?.includes(type as string))
  );
}

/** The words of each parameter, without type arguments and packages. */
function listed(parameters: string): string[][] {
  return parameters
    .replace(/<[^<>]*(?:<[^<>]*>[^<>]*)*>|\b(?:\w+\.)+(?=\w)/g, '')
    .split(',')
    .map((each) => each.split(/\s+/).filter(Boolean))
    .filter((words) => words.length > 0);
}
