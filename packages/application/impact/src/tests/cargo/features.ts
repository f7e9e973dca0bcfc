import { memoized } from '@codegenie/contracts';
import type { Graph, GraphNode } from '@codegenie/graph';
import type { Repository } from '../suite.ts';

/* Without the features that a `cfg` asks for, its tests are not built, and so the run passes. */

/** A judgment: a file's own attributes follow no more than a licence and some words on it. */
const HEAD_BYTES = 2048;

const NOT = /\bnot\((?:[^()]|\([^()]*\))*\)/g;
const ANY = /\bany\(([^()]*)\)/g;
const FEATURE = /(?<=\bfeature ?= ?")[^"]+/g;
const ENDS_ITEM = /[;{}]\s*$/;

const linesOf = (text: string): string[] =>
  text.split(/\r?\n/).map((line) => line.replace(/\/\/.*/, ''));

/** Those that a file asks for with `#![cfg(…)]`. */
export async function ownFeaturesOf({ source }: Repository, path: string): Promise<string[]> {
  const head = await source.peek(path, HEAD_BYTES);
  return featuresIn(head.match(/^#!\[cfg\([^\]]*/gm) ?? []);
}

/** Gives the features of each `mod` that leads to a file, and those that all its tests stand under. */
export function gatesFinder({ source, graph }: Repository): (path: string) => Promise<string[]> {
  const linesIn = memoized(async (path: string) => (await source.read(path, linesOf)) ?? []);
  const declarationOf = memoized((path: string) =>
    graph
      .edgesTo(path)
      .find(({ kind, from, deferred }) => kind === 'imports' && deferred && from !== path),
  );

  return async (path) => {
    const lines = await linesIn(path);
    const [first = [], ...others] = graph
      .symbolsIn(path)
      .filter(({ kind }) => kind === 'test')
      .map((test) => withParents(graph, test).flatMap(({ line = 1 }) => featuresAt(lines, line)));
    const features = first.filter((feature) => others.every((own) => own.includes(feature)));
    const seen = new Set<string>();
    for (let at = declarationOf(path); at && !seen.has(at.from); at = declarationOf(at.from)) {
      seen.add(at.from);
      features.push(...featuresAt(await linesIn(at.from), at.line ?? 1));
    }
    return features;
  };
}

function withParents(graph: Graph, node: GraphNode): GraphNode[] {
  const parent = graph.node(graph.parentOf(node.id) ?? '');
  return parent?.line === undefined ? [node] : [node, ...withParents(graph, parent)];
}

/** Of the attributes on the item whose name is at a line. */
function featuresAt(lines: readonly string[], line: number): string[] {
  let start = line - 1;
  while (start > 0 && !ENDS_ITEM.test(lines[start - 1] ?? '')) start--;
  const head = lines.slice(start, line).join(' ');
  return featuresIn(head.match(/#\[cfg\([^\]]*/g) ?? []);
}

/** Of several that would each do, the first is enough, and none is needed where `test` would do. */
function featuresIn(conditions: readonly string[]): string[] {
  const wanted = conditions
    .join()
    .replace(NOT, '')
    .replace(ANY, (_, choices: string) =>
      /(?:^|,)\s*test\s*(?:,|$)/.test(choices) ? '' : (/feature[^,]*/.exec(choices)?.[0] ?? ''),
    );
  return wanted.match(FEATURE) ?? [];
}
