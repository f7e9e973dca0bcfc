import { groupBy, unique } from '@codegenie/contracts';
import { CONFIDENCE, type Edge, type Graph, NODE_KINDS } from '@codegenie/graph';
import { productFirst } from '@codegenie/graph/algorithms';
import * as z from 'zod';
import { evidenceFields } from './schemas.ts';

export const relatedSchema = z.lazy(() =>
  z.object({
    id: z.string(),
    kind: z.enum(NODE_KINDS),
    name: z.string(),
    path: z.string().optional(),
    line: z
      .int()
      .optional()
      .describe('In `path`: of the first call in a caller, and of the definition in a callee.'),
    definitionLine: z.int().optional(),
    useLines: z.array(z.int()).describe('Of each call or other use, in the file that makes it.'),
    confidence: z.number(),
    ...evidenceFields(),
    via: z
      .object({ id: z.string(), by: z.enum(['constructor', 'dispatch']) })
      .optional()
      .describe('The class or the overridden method that the call names.'),
    typeOnly: z.literal(true).optional(),
    deferred: z.literal(true).optional(),
  }),
);

/** A node at the other end of one or more edges. */
export type Related = z.infer<typeof relatedSchema>;

export type Tie = Pick<
  Edge,
  'from' | 'to' | 'line' | 'evidence' | 'server' | 'typeOnly' | 'deferred'
> &
  Pick<Related, 'via'>;

/** Those that the ties start at, each once, at the line of its first use. Calls by dispatch are apart. */
export function usersOf(graph: Graph, ties: readonly Tie[]): Related[] {
  const groups = groupBy(ties, ({ from, via }) => `${via?.by === 'dispatch'} ${from}`);
  const users = [...groups.values()].map((own) => {
    const related = relatedOf(graph, own[0].from, own);
    return { ...related, line: related.useLines[0] ?? related.line };
  });
  return productFirst(users, ({ id }) => {
    const found = graph.locate(id);
    return found?.view.symbols.isForTests(found.symbol) === true;
  });
}

/** Those that the ties end at, each once, at the line of its definition. */
export function usedOf(graph: Graph, ties: readonly Tie[]): Related[] {
  return [...groupBy(ties, ({ to }) => to)].map(([id, own]) => relatedOf(graph, id, own));
}

function relatedOf(graph: Graph, id: string, ties: readonly [Tie, ...Tie[]]): Related {
  const { kind, name, path, line } = graph.end(id);
  const { via } = ties[0];
  const { evidence, server } = ties.reduce((best, tie) =>
    CONFIDENCE[tie.evidence] > CONFIDENCE[best.evidence] ? tie : best,
  );
  const isAtLoad = ties.some(({ typeOnly, deferred }) => !typeOnly && !deferred);
  const isTypeOnly = ties.every(({ typeOnly }) => typeOnly);
  return {
    id,
    kind,
    name,
    path,
    line,
    definitionLine: line,
    useLines: unique(ties.flatMap((tie) => tie.line ?? [])).sort((a, b) => a - b),
    confidence: CONFIDENCE[evidence],
    evidence,
    server,
    via,
    ...(!isAtLoad && (isTypeOnly ? { typeOnly: true } : { deferred: true })),
  };
}
