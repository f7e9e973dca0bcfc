import type { LooseEnd, Place } from '@codegenie/graph';
import { productFirst } from '@codegenie/graph/algorithms';

/** Loose ends of one kind, as an answer lists them. */
export function placesOf(ends: readonly LooseEnd[]): Place[] {
  return productFirst(ends).map(({ kind: _, ...place }) => place);
}
