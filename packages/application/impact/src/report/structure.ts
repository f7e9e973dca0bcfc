import { groupBy, unique, uniqueBy } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import { type Graph, type GraphNode, shapeOf } from '@codegenie/graph';
import { qualifiedNameOf } from '@codegenie/graph/algorithms';
import { communitiesOf } from '@codegenie/indexer/communities';
import { openSurface } from '@codegenie/indexer/surface';
import type { Affected } from '../affected.ts';
import type { Change } from '../change/model.ts';
import type { ImpactPorts } from '../ports.ts';
import type { Report } from './schema.ts';
import { tallied } from './surroundings.ts';

/** The changed symbols, and the entry points that surely lead to them. Those of tests are listed as tests. */
export async function surfaceParts(
  { symbols, files, before, after, graph }: Change,
  affected: Affected,
): Promise<Pick<Report, 'changedSymbols' | 'processes'>> {
  const reached = affected.files
    .filter(({ path }) => !isTestCode(path))
    .flatMap(({ ways }) => ways.filter(({ isPossible }) => !isPossible));
  const paths = unique([...files, ...reached].map(({ path }) => path));
  const now = await openSurface({ graph, tree: after.tree }, paths);
  const isGone = ({ status }: (typeof symbols)[number]): boolean =>
    status === 'deleted' || status === 'renamed';
  const formerly = await openSurface(
    before,
    symbols.filter(isGone).map(({ node, was = node }) => was.path as string),
  );
  const changedSymbols = symbols.map((symbol) => {
    const { node, status, was = node } = symbol;
    return {
      id: node.id,
      name: qualifiedNameOf(node),
      path: node.path as string,
      kind: node.kind,
      line: node.line,
      status,
      from: was.id === node.id ? undefined : was.id,
      signature: node.signature,
      formerSignature: isRenamedAtMost(was, node, graph) ? undefined : was.signature,
      isPublic: isGone(symbol) ? formerly.isPublic(was.id) : now.isPublic(node.id),
    };
  });
  const processes = uniqueBy(reached, ({ id }) => id).flatMap(({ id, path }) => {
    const kind = now.entryKindOf(id);
    return kind && kind !== 'test'
      ? { id, path, kind, name: id === path ? path : qualifiedNameOf(graph.end(id)) }
      : [];
  });
  const byName = groupBy(processes, ({ name }) => name);
  return {
    changedSymbols,
    processes: processes.map((each) =>
      byName.get(each.name)?.length === 1 ? each : { ...each, name: each.id },
    ),
  };
}

function isRenamedAtMost(was: GraphNode, node: GraphNode, graph: Graph): boolean {
  const rules = graph.rulesOf(node.path as string);
  const renamed = was.signature?.split(was.name).join(node.name);
  return [was, { ...was, signature: renamed }].some(
    (each) => shapeOf(each, rules) === shapeOf(node, rules),
  );
}

/** Those from before the change, which stay the same while it is being made, and so are worked out once. */
export async function communitiesTouched(
  changed: readonly string[],
  impacted: readonly string[],
  { before, graph }: Change,
  ports: ImpactPorts,
): Promise<Report['communities']> {
  if (![...changed, ...impacted].some((path) => graph.isCode(path))) return [];
  const membership = await communitiesOf(before, ports);
  return tallied(changed, impacted, (path) => [membership.of(path) ?? []].flat()).map(
    ([community, counts]) => ({ ...community, ...counts }),
  );
}
