import { defineUseCase } from '@codegenie/contracts';
import { EDGE_KINDS } from '@codegenie/graph';
import {
  EDGE_MEANINGS,
  edgePropertiesOf,
  kindsOf,
  LABELS,
  NODE_PROPERTIES,
  typeOf,
} from '@codegenie/graph/cypher';
import * as z from 'zod';

const propertiesSchema = () =>
  z.array(z.object({ name: z.string(), type: z.string(), meaning: z.string() })).readonly();

export const graphSchema = defineUseCase({
  command: 'graph schema',
  summary: 'list the labels, relationship types and properties that "graph query" knows',
  input: z.strictObject({}),
  output: z.lazy(() =>
    z.object({
      nodes: z.array(
        z.object({ label: z.string(), kinds: z.array(z.string()), properties: propertiesSchema() }),
      ),
      relationships: z.array(
        z.object({ type: z.string(), meaning: z.string(), properties: propertiesSchema() }),
      ),
    }),
  ),
  run: async () => ({
    nodes: LABELS.map((label) => ({
      label,
      kinds: kindsOf(label),
      properties: NODE_PROPERTIES[label],
    })),
    relationships: EDGE_KINDS.map((kind) => ({
      type: typeOf(kind),
      meaning: EDGE_MEANINGS[kind],
      properties: edgePropertiesOf(kind),
    })),
  }),
});
