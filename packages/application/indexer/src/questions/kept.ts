import { type CurrentGraph, withGraph } from '../current-graph.ts';
import type { QuestionPorts } from '../ports.ts';
import { keptAnswer } from '../store/kept-answers.ts';

/**
 * `withGraph`, for a question about the whole graph. It is worked out once for each input and each state of the
 * files, unless language servers have added to the graph.
 */
export function withKeptAnswer<Answer>(
  [kind, input]: readonly [kind: string, input: object],
  ports: QuestionPorts,
  signal: AbortSignal,
  ask: (current: CurrentGraph) => Answer | Promise<Answer>,
): Promise<Answer> {
  return withGraph(ports, signal, (current) => {
    const { tree, index, answers } = current;
    const stamp = tree.tracksCache || answers.length > 0 ? undefined : tree.stamp();
    // A path in the input may be meant from the current folder.
    const asked = [index.header.version, stamp, input, ports.pathFromRoot('.')];
    const key = stamp && ports.hasher.content(JSON.stringify(asked)).slice(0, 16);
    return keptAnswer(kind, key, ports, () => ask(current));
  });
}
