import { createHash } from 'node:crypto';
import type { Edit, Kind, Site } from './sites/site.ts';

export interface Draw {
  readonly site: Site;
  readonly edit: Edit;
}

/** Changed values often fail nothing, so throws come to about half of the faults that do. */
const WEIGHTS: Readonly<Record<Kind, number>> = { throw: 8, constant: 4, deletion: 3, data: 5 };

/** Yields each site once: a kind by its weight, then any site of it. One key gives one order. */
export function* draws(sites: readonly Site[], key: string): Generator<Draw> {
  let turn = 0;
  const pick = <Item>(items: readonly Item[]): Item => {
    turn += 1;
    const random = createHash('sha256').update(`${key} ${turn}`).digest().readUInt32BE();
    return items[random % items.length] as Item;
  };

  let left = sites.filter((site) => site.edits.length > 0);
  while (left.length > 0) {
    const kinds = [...new Set(left.map((site) => site.kind))].sort();
    const kind = pick(kinds.flatMap((kind) => Array<Kind>(WEIGHTS[kind]).fill(kind)));
    const site = pick(left.filter((site) => site.kind === kind));
    left = left.filter((other) => other !== site);
    yield { site, edit: pick(site.edits) };
  }
}
