import { type Facts, Site, spaceOf, TermColumn, USE_MASK } from '../facts/facts.ts';
import { Op, type Term, Use } from '../facts/vocabulary.ts';
import type { Key } from '../keys.ts';
import { callsLoosely, linksTo } from '../view/postings.ts';
import { isOverflow } from './cells.ts';
import type { Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { LinkWriter } from './link-writer.ts';
import { Link, OUTCOME_MASK, Outcome, packLinks } from './links.ts';
import { SiteLinker } from './site-linker.ts';

export interface Tally {
  resolvedCalls: number;
  externalCalls: number;
  missingImports: number;
}

export interface LinkedFile {
  readonly links: Uint8Array;
  readonly tally: Tally;
  /** The key of each node that it links to. */
  readonly targets: readonly Key[];
  /** The key of the name of each call that is not resolved. */
  readonly unresolved: readonly Key[];
}

/** Finds where each site of one file leads. */
export function linkFile(unit: Unit, evaluator: Evaluator): LinkedFile {
  const { facts, resolutions } = unit;
  const writer = new LinkWriter();
  const linker = new SiteLinker(unit, evaluator, writer);
  const { cells, count } = facts.sites;
  for (let site = 0; site < count; site++) {
    const use = cells[site * Site.width + Site.use] as number;
    const term = cells[site * Site.width + Site.term] as Term;
    if (writer.startSite(site, use, spellingOf(facts, term), memberNameOf(facts, term))) continue;
    try {
      linker.link(use & USE_MASK, term, spaceOf(use));
    } catch (error) {
      if (!isOverflow(error)) throw error;
      const again = (of: Term): void => {
        writer.restartSite();
        linker.link(use & USE_MASK, of, spaceOf(use));
      };
      if (!evaluator.cells.resume(() => again(term))) again(0);
    }
    writer.endSite();
  }
  const targets = writer.targets();
  return {
    links: packLinks(writer.rows, targets, resolutions),
    targets: targets.slice(1).map(linksTo),
    ...tallyOf(facts, writer, targets),
  };
}

/** The same for all uses of one name, or of one name's members. 0 for anything more involved. */
function spellingOf({ terms: { cells } }: Facts, term: Term): number {
  let at = term * TermColumn.width;
  if (cells[at + TermColumn.op] === Op.member)
    at = (cells[at + TermColumn.a] as Term) * TermColumn.width;
  const op = cells[at + TermColumn.op] as number;
  const isName = op === Op.declared || op === Op.free || op === Op.self;
  return isName ? (cells[at + TermColumn.a] as number) * OPS + op : 0;
}

const OPS = 32;

function memberNameOf({ terms: { cells } }: Facts, term: Term): number {
  const at = term * TermColumn.width;
  return cells[at + TermColumn.op] === Op.member ? (cells[at + TermColumn.b] as number) : -1;
}

function tallyOf(
  facts: Facts,
  { rows }: LinkWriter,
  targets: readonly string[],
): Pick<LinkedFile, 'tally' | 'unresolved'> {
  const tally = { resolvedCalls: 0, externalCalls: 0, missingImports: 0 };
  const unresolved: Key[] = [];
  const links = rows.cells;
  const sites = facts.sites.cells;
  for (let at = 0; at < rows.count * Link.width; at += Link.width) {
    const site = links[at + Link.site] as number;
    const use = (sites[site * Site.width + Site.use] as number) & USE_MASK;
    const outcome = (links[at + Link.code] as number) & OUTCOME_MASK;
    if (use !== Use.call && use !== Use.callOnLoad) {
      tally.missingImports += Number(use === Use.import && outcome === Outcome.unresolved);
    } else if (outcome === Outcome.unresolved) {
      unresolved.push(
        callsLoosely(
          targets[links[at + Link.target] as number] ||
            facts.name(facts.sites.get(site, Site.name)),
        ),
      );
    } else if (at === 0 || site !== links[at - Link.width + Link.site]) {
      tally[outcome === Outcome.external ? 'externalCalls' : 'resolvedCalls']++;
    }
  }
  return { tally, unresolved };
}
