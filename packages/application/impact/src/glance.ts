import { uniqueBy } from '@codegenie/contracts';
import type { Graph, GraphNode } from '@codegenie/graph';
import {
  callersOf,
  productFirst,
  qualifiedNameOf,
  unresolvedCallsOf,
} from '@codegenie/graph/algorithms';
import { affectedBy } from './affected.ts';
import type { Change, ChangedSymbol, Status } from './change/model.ts';
import { lossesOf } from './report/losses.ts';
import { reachedParts } from './report/reached.ts';
import type { Report } from './report/schema.ts';
import { commandsFor, type RecommendedCommand } from './tests/commands.ts';
import { testsIn } from './tests/runnable.ts';

export { type Meant, withChange } from './change/index.ts';

/** The part of a report that needs neither history nor communities, and so is quick. */
export interface Glance {
  readonly files: Change['files'];
  /** Those that are most likely to break a caller come first. */
  readonly symbols: readonly {
    name: string;
    path: string;
    status: Status;
    isReshaped: boolean;
    formerName: string;
  }[];
  /** What calls or otherwise uses them, outside the tests and the change. */
  readonly callers: readonly Caller[];
  readonly unresolvedCalls: number;
  readonly broken: readonly string[];
  readonly reached: Report['impactedFiles'];
  readonly tests: Report['impactedTests'];
  readonly commands: readonly RecommendedCommand[];
}

interface Caller {
  readonly id: string;
  /** Undefined for a file's top-level code. */
  readonly name: string | undefined;
  readonly path: string;
  readonly line: number | undefined;
}

const USES = new Set(['references', 'extends', 'implements', 'overrides']);

export async function glanceAt(change: Change): Promise<Glance> {
  const { graph, before, after, files } = change;
  const affected = await affectedBy(change);
  const { impactedFiles: reached, impactedTests: tests } = reachedParts(affected, change);
  const allTests = testsIn(graph);
  const { commands } = await commandsFor(tests, allTests, { graph, tree: after.tree });
  const symbols = change.symbols.toSorted((a, b) => rankOf(a) - rankOf(b));
  const known = symbols.filter(({ status }) => status !== 'added');
  const isOutside = ({ id, path }: Caller): boolean =>
    !affected.isTest(path) && !symbols.some(({ node }) => node.id === id);
  const callers = known.flatMap(({ node, status, was = node }) =>
    status === 'deleted' || status === 'renamed'
      ? usersOf(was, before.graph)
      : usersOf(node, graph),
  );
  const unresolved = known.flatMap(({ node, status }) =>
    status === 'deleted' ? [] : unresolvedCallsOf(graph, node.id),
  );
  return {
    files,
    symbols: symbols.map((symbol) => ({
      name: qualifiedNameOf(symbol.node),
      path: symbol.node.path ?? symbol.node.id,
      formerName: qualifiedNameOf(symbol.was ?? symbol.node),
      status: symbol.status,
      isReshaped: isReshaped(symbol),
    })),
    callers: uniqueBy(callers, ({ id }) => id).filter(isOutside),
    unresolvedCalls: uniqueBy(unresolved, (call) => JSON.stringify(call)).length,
    broken: (await lossesOf(change, affected)).broken,
    reached,
    tests,
    commands,
  };
}

function isReshaped({ node, was = node }: ChangedSymbol): boolean {
  return was.signature !== node.signature;
}

function rankOf(symbol: ChangedSymbol): number {
  const { status } = symbol;
  if (status === 'deleted' || status === 'renamed' || isReshaped(symbol)) return 0;
  return status === 'added' ? 2 : 1;
}

function usersOf({ id }: GraphNode, graph: Graph): Caller[] {
  const uses = [...callersOf(graph, id), ...graph.edgesTo(id).filter(({ kind }) => USES.has(kind))];
  return productFirst(
    uses.map(({ from, line }) => {
      const user = graph.end(from);
      const path = user.path ?? from;
      return {
        id: from,
        name: path === from ? undefined : qualifiedNameOf(user),
        path,
        line: line ?? user.line,
      };
    }),
  );
}
