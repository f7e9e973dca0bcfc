import { groupBy, memoized } from '@codegenie/contracts';
import type { Graph } from '@codegenie/graph';
import { identifiersIn } from '@codegenie/graph/words';
import { shortIdOf } from '../report/wording.ts';
import type { Vocabulary } from './auth-words.ts';
import { type Line, type Outcome, placeOfNode, type Subject } from './subject.ts';

/** Code that is still there and has lost a check, as a view does with its `@login_required`. */
export function droppedGuards(
  { files, change, comparison }: Subject,
  words: Vocabulary,
): Outcome['flags'] {
  const { graph } = change.after;
  const isGuard = memoized(words.isGuard);
  const guardsBySymbol = (lines: readonly Line[], side: Graph): Map<string, Set<string>> => {
    const importsIn = memoized((path: string) => side.locate(path)?.view.usages().importLines());
    const uses = lines.filter(({ place: { path, line } }) => !importsIn(path)?.has(line));
    return new Map(
      Array.from(
        groupBy(uses, ({ place }) => place.symbol),
        ([id, own]) => [
          id,
          new Set(own.flatMap(({ code }) => identifiersIn(code)).filter(isGuard)),
        ],
      ),
    );
  };
  const had = guardsBySymbol(
    files.flatMap(({ before }) => before),
    change.before.graph,
  );
  const has = guardsBySymbol(
    files.flatMap(({ after }) => after),
    graph,
  );

  return [...had].flatMap(([was, guards]) => {
    const id = comparison.nodes.idNow(was);
    if (guards.size === 0 || id === undefined || !graph.locate(id)) return [];
    const own = has.get(id) ?? new Set();
    // A check may have moved into something that it calls, or up to its class.
    const near = [...graph.edgesFrom(id).map(({ to }) => to), graph.parentOf(id)].filter(
      (other) => other !== graph.pathOf(id),
    );
    const lost = [...guards].find(
      (name) => !own.has(name) && !near.some((other = '') => has.get(other)?.has(name)),
    );
    if (lost === undefined) return [];
    const gained = [...own].find((name) => !guards.has(name));
    return {
      ...placeOfNode(graph.end(id)),
      severity: gained ? ('warning' as const) : ('critical' as const),
      message: `${shortIdOf(id)} no longer uses ${lost}${gained ? `, but ${gained}` : ''}.`,
    };
  });
}
