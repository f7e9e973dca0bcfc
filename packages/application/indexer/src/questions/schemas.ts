import { EDGE_KINDS, EVIDENCE, NODE_KINDS } from '@codegenie/graph';
import { STEP_KINDS } from '@codegenie/graph/algorithms';
import * as z from 'zod';

/* The parts of several answers. Each is built when first used, which a command never does. */

export const targetSchema = (meaning: string) => z.string().min(1).describe(meaning);
export const ANY_TARGET =
  'path::Class.method, a unique end of that, a file, path:line or a package';

export const evidenceFields = () => ({
  evidence: z.enum(EVIDENCE),
  server: z.string().optional().describe('The language server that it comes from, if any.'),
});

export const nodeSchema = z.lazy(() =>
  z.object({
    id: z.string(),
    kind: z.enum(NODE_KINDS),
    name: z.string(),
    path: z.string().optional().describe('Absent for an external package.'),
    language: z.string().optional(),
    line: z.int().optional(),
    startLine: z.int().optional(),
    endLine: z.int().optional(),
    signature: z.string().optional(),
    doc: z.string().optional(),
    exported: z.boolean().optional(),
    unsafe: z.literal(true).optional(),
  }),
);

export const edgeSchema = z.lazy(() =>
  z.object({
    kind: z.enum(EDGE_KINDS),
    from: z.string(),
    to: z.string(),
    line: z.int().optional(),
    confidence: z.number(),
    ...evidenceFields(),
    typeOnly: z.literal(true).optional(),
    deferred: z.literal(true).optional(),
    forTests: z.literal(true).optional(),
  }),
);

export const detailsSchema = z.lazy(() =>
  z.object({
    path: z.string(),
    public: z.array(z.string()).readonly(),
    unresolved: z
      .array(
        placeSchema()
          .omit({ path: true })
          .extend({ kind: z.enum(['call', 'reference', 'import']) }),
      )
      .readonly(),
    imported: z.array(z.string()).readonly(),
    offered: z
      .array(z.object({ name: z.string(), to: z.string().optional(), line: z.int().optional() }))
      .readonly(),
    loads: z.array(z.object({ to: z.string(), line: z.int() })).readonly(),
  }),
);

export const placeSchema = () =>
  z.object({
    from: z.string().describe('The symbol around it, or the file.'),
    path: z.string(),
    line: z.int(),
    column: z.int(),
    name: z.string(),
  });

export const stepSchema = () =>
  z.object({
    kind: z.enum(STEP_KINDS),
    from: z.string(),
    to: z.string().optional(),
    external: z.string().optional(),
    name: z.string(),
    path: z.string(),
    line: z.int().describe('Of the call. For a dispatch or a constructor, of the definition.'),
    ...evidenceFields(),
    isSuper: z.boolean().optional(),
  });
