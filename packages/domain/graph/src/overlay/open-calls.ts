import { Site, USE_MASK } from '../facts/facts.ts';
import type { Use } from '../facts/vocabulary.ts';
import type { Spot } from '../language-servers.ts';
import { Link, OUTCOME_MASK, Outcome } from '../link/links.ts';
import { type FileRecord, isCall } from '../view/file-view.ts';
import { Symbols } from '../view/symbols.ts';

/** A call of which the linker knows no target at all. */
export interface OpenCall extends Spot {
  readonly path: string;
  readonly site: number;
  /** The symbol around it, or the file. */
  readonly from: string;
  /** The name that it calls. Under an import's alias, the one that is imported. */
  readonly name: string;
}

export function openCallsIn(path: string, { facts, links }: FileRecord): OpenCall[] {
  const { rows } = links;
  const symbols = new Symbols(path, facts);
  const siteAt = (row: number): number | undefined => rows.get(row, Link.site);
  const calls: OpenCall[] = [];
  for (let row = 0; row < rows.count; row++) {
    if ((rows.get(row, Link.code) & OUTCOME_MASK) !== Outcome.unresolved) continue;
    const site = rows.get(row, Link.site);
    const cell = (column: number): number => facts.sites.get(site, column);
    const hasOtherLinks = siteAt(row - 1) === site || siteAt(row + 1) === site;
    if (hasOtherLinks || !isCall((cell(Site.use) & USE_MASK) as Use)) continue;
    calls.push({
      path,
      site,
      from: symbols.idOf(cell(Site.owner)),
      name: links.targets()[rows.get(row, Link.target)] || facts.name(cell(Site.name)),
      line: cell(Site.line),
      column: cell(Site.column),
    });
  }
  return calls;
}
