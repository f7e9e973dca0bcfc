import { EDGE_KINDS, NODE_KINDS } from '@codegenie/graph';
import { VERDICTS } from '@codegenie/graph/diff';
import * as z from 'zod';

export const diffSchema = z.lazy(() => {
  const side = z.object({
    kind: z.enum(['commit', 'working tree', 'patched working tree', 'saved graph', 'nothing']),
    given: z.string().optional().describe('The ref or the file, as the user gave it.'),
    commit: z.string().optional(),
  });
  const symbol = z.object({
    id: z.string(),
    kind: z.enum(NODE_KINDS),
    name: z.string().describe('As in `Cart.total`.'),
    path: z.string(),
    line: z.int().optional(),
    signature: z.string().optional(),
  });
  const changed = symbol.extend({
    formerSignature: z.string().optional().describe('Absent if it is the same.'),
    formerPath: z.string().optional().describe('Absent if it is the same.'),
  });
  const edge = z.object({ kind: z.enum(EDGE_KINDS), from: z.string(), to: z.string() });
  const place = { path: z.string(), line: z.int() };
  return z.object({
    before: side,
    after: side,
    verdict: z.enum(VERDICTS),
    score: z.number().describe('From 0 to 10. From 1 it is concerning, and from 5 a regression.'),
    limits: z.array(z.string()).describe('What could not be told, in sentences.'),
    dangling: z.array(
      z.object({
        from: z.string().describe('The symbol or the file that has the use.'),
        ...place,
        name: z.string(),
        to: z.string().describe('The id of the symbol that is gone.'),
        possible: z.boolean().describe('Only inferred, from a plain export.'),
      }),
    ),
    unresolvedImports: z.array(
      z.object({
        ...place,
        column: z.int(),
        name: z.string().describe('A module, or a name that is taken from one.'),
        wasResolved: z.boolean().describe('The file had it before, when it led somewhere.'),
      }),
    ),
    newCycles: z.array(
      z.object({
        size: z.int(),
        formerSize: z.int().describe('Of the cycle that it has grown from, or 0.'),
        members: z.array(z.string()),
        loop: z
          .array(z.object({ from: z.string(), to: z.string(), ...place }))
          .describe('It starts with a new import.'),
      }),
    ),
    publicApi: z.object({
      removed: z.array(
        symbol.extend({ isHidden: z.boolean().describe('It is still there, but not public.') }),
      ),
      changed: z.array(changed),
      added: z.array(symbol),
    }),
    files: z.object({ added: z.array(z.string()), removed: z.array(z.string()) }),
    symbols: z.object({
      added: z.array(symbol),
      removed: z.array(symbol),
      moved: z.array(changed),
    }),
    edges: z.object({ added: z.array(edge), removed: z.array(edge) }),
  });
});

export type GraphDiff = z.output<typeof diffSchema>;
