import { CodegenieError, uniqueBy } from '@codegenie/contracts';
import { isInside, resolvePath } from '@codegenie/formats/paths';
import type { GraphNode } from '@codegenie/graph';
import { type CurrentGraph, findTarget } from '@codegenie/indexer';
import type { ImpactPorts } from '../ports.ts';
import type { Change, ChangedFile, Origin } from './model.ts';

/** The change that is meant by naming files, folders, packages and symbols: any change to them. */
export async function namedChange(
  targets: readonly string[],
  current: CurrentGraph,
  ports: ImpactPorts,
): Promise<Pick<Change, 'files' | 'symbols'>> {
  const { graph } = current;
  const meant = [];
  for (const typed of targets) meant.push(await meaningOf(typed, current, ports));
  const whole = new Set(meant.flatMap(({ paths }) => paths));
  const nodes = [
    ...meant.flatMap(({ symbols }) => symbols),
    ...[...whole].flatMap((path) => (graph.isCode(path) ? graph.symbolsIn(path) : [])),
  ];
  const paths = new Set([...whole, ...nodes.map(({ path }) => path as string)]);
  const files = [...paths].sort().map(
    (path): ChangedFile => ({
      path,
      status: 'named',
      linesAdded: 0,
      linesRemoved: 0,
      changesTopLevel: whole.has(path) && graph.isCode(path),
      isCosmetic: false,
    }),
  );
  return {
    files,
    symbols: uniqueBy(nodes, ({ id }) => id).map((node) => ({ node, status: 'named' })),
  };
}

/** A goal that matches nothing is an error, and no change of low risk. */
export async function withTargetsFor(
  goal: string,
  origin: Origin,
  current: CurrentGraph,
  ports: ImpactPorts,
): Promise<Origin> {
  const given = await ports.likelyTargets(goal, current);
  if (given.length === 0)
    throw new CodegenieError(
      'not_found',
      'Nothing in the repository matches this goal. Try other words, or name the targets.',
    );
  return { ...origin, given, goal: ports.sanitizer.scrub(goal.trim()).match(/.{0,200}/u)?.[0] };
}

async function meaningOf(
  typed: string,
  current: CurrentGraph,
  ports: ImpactPorts,
): Promise<{ paths: string[]; symbols: GraphNode[] }> {
  const { graph, tree } = current;
  const inside = [ports.pathFromRoot(typed), resolvePath('.', typed)]
    .map((folder) => tree.files.filter((path) => isInside(folder, path)))
    .find(({ length }) => length > 0);
  if (inside) return { paths: inside, symbols: [] };
  const node = await findTarget(current, typed, ports);
  const { id, kind, name, path, line } = node;
  if (path === undefined)
    throw new CodegenieError(
      'invalid_input',
      `${name} is not in the repository. Look up ${id} to see what imports it.`,
      { tip: `"codegenie graph inspect ${id}" does that.` },
    );
  if (kind === 'package')
    return {
      paths: graph.paths.filter((each) => graph.packagesOf(each).includes(id)),
      symbols: [],
    };
  if (!line) return { paths: [path], symbols: [] };
  return {
    paths: [],
    symbols: [node, ...graph.symbolsIn(path).filter((member) => member.id.startsWith(`${id}.`))],
  };
}
