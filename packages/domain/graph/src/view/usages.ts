import { groupBy, lazy } from '@codegenie/contracts';
import {
  Declared,
  type Facts,
  importFlagsOf,
  isThroughSuper,
  Mark,
  Site,
  spaceOf,
  TermColumn,
  USE_MASK,
} from '../facts/facts.ts';
import { isMemberOp, Kind, Op, Space, Use } from '../facts/vocabulary.ts';
import type { Key } from '../keys.ts';
import { EVIDENCE_SHIFT, Link, type Links, OUTCOME_MASK, Outcome } from '../link/links.ts';
import { EVIDENCE } from '../model.ts';
import type { Symbols } from './symbols.ts';

/** `name` is a name in an import. `mention` is by a page, a command or a workflow. */
export type UsageKind =
  | 'call'
  | 'reference'
  | 'type'
  | 'extends'
  | 'overrides'
  | 'import'
  | 'name'
  | 'export'
  | 'mention';

/** A place that uses a node, with what it takes to tell whether a change there matters here. */
export interface Usage {
  readonly kind: UsageKind;
  /** The symbol around it, or the file. */
  readonly from: string;
  /** Empty for a string. */
  readonly to: string;
  readonly path: string;
  readonly line: number;
  /** It runs only when its file is run as a program. */
  readonly isAsProgram?: boolean;
  /** It is in a constant's value, a decorator or a class's body, which run as the file loads. */
  readonly isOnLoad?: boolean;
  /** Of a reference: it goes on to a member. */
  readonly isThrough?: boolean;
  /** Of a type: a decorator may read it, as when it injects an instance. */
  readonly isDecorated?: boolean;
  /** Of a call: it runs the very method that it names. */
  readonly isSuper?: boolean;
  /** Of an import: its flags, and whether it takes no name, so that it may use all of the module. */
  readonly flags?: number;
  readonly isBare?: (() => boolean) | undefined;
}

const KINDS: Readonly<Record<Use, UsageKind | undefined>> = {
  [Use.define]: 'overrides',
  [Use.call]: 'call',
  [Use.callOnLoad]: 'call',
  [Use.invoke]: 'call',
  [Use.read]: 'reference',
  [Use.readThrough]: 'reference',
  [Use.mayRead]: 'reference',
  [Use.repeat]: undefined,
  [Use.fulfil]: 'overrides',
  [Use.extend]: 'extends',
  [Use.implement]: 'extends',
  [Use.import]: 'import',
  [Use.importName]: 'name',
  [Use.importWhole]: 'name',
  [Use.export]: 'export',
  [Use.document]: 'mention',
  [Use.decide]: 'mention',
  [Use.run]: 'mention',
  [Use.verify]: 'mention',
};

export type Ways = ReadonlySet<UsageKind | undefined>;

/** In Go, a method can stand in for one that its file never names. */
export const BY_NAME: Ways = new Set(['call', 'reference', 'extends']);
const OF_CODE: Ways = new Set([...BY_NAME, 'overrides']);

/** One file's links, read from their targets backwards. It makes objects only for what is asked. */
export class Usages {
  readonly #symbols: Symbols;
  readonly #facts: Facts;
  readonly #links: Links;

  constructor(symbols: Symbols, links: Links) {
    this.#symbols = symbols;
    this.#facts = symbols.facts;
    this.#links = links;
  }

  /** Each use of a node. */
  of(id: string): Usage[] {
    return this.#usagesAt(this.#rowsByTarget().get(id));
  }

  /** Each call of this name that is not resolved. */
  namesakes(name: string): Usage[] {
    return this.#usagesAt(this.#looseRowsByName().get(name)).filter(({ kind }) => kind === 'call');
  }

  /** Each use of any node that `find` knows, with the symbol that it is in. */
  each<Target>(
    find: (id: string) => Target | undefined,
    visit: (owner: number, to: Target, usage: Usage) => void,
  ): void {
    const { rows } = this.#links;
    const targets = this.#links.targets().map(find);
    for (let row = 0; row < rows.count; row++) {
      const to = targets[rows.get(row, Link.target)];
      const usage = to && this.#outcomeOf(row) !== Outcome.unresolved && this.#usageAt(row);
      if (usage) visit(this.#site(row, Site.owner), to, usage);
    }
  }

  /** What its code surely uses in these ways, once each. `counts` is asked about the symbol that does. */
  used(counts: (symbol: number) => boolean, kinds: Ways = OF_CODE): string[] {
    const { cells, count } = this.#links.rows;
    const targets = this.#links.targets();
    const isUsed = new Uint8Array(targets.length);
    for (let row = 0; row < count; row++) {
      const target = cells[row * Link.width + Link.target] as number;
      if (isUsed[target] || !kinds.has(KINDS[(this.#site(row, Site.use) & USE_MASK) as Use]))
        continue;
      const outcome = this.#outcomeOf(row);
      const isSure =
        outcome !== Outcome.unresolved &&
        outcome !== Outcome.external &&
        EVIDENCE[this.#links.rows.get(row, Link.code) >> EVIDENCE_SHIFT] !== 'alternative';
      if (isSure && counts(this.#site(row, Site.owner))) isUsed[target] = 1;
    }
    return targets.filter((_, target) => isUsed[target]);
  }

  /** The members that one of its symbols directly overrides or implements. */
  basesOf(symbol: number): readonly string[] {
    return this.#above().bases.get(symbol) ?? [];
  }

  /** The classes and interfaces that one of its classes directly extends or implements. */
  ancestorsOf(symbol: number): readonly string[] {
    return this.#above().ancestors.get(symbol) ?? [];
  }

  /** Each string that has this key. */
  quoting(key: Key): Usage[] {
    const quotes = this.#facts.quotes();
    const symbols = this.#symbols;
    const found: Usage[] = [];
    for (let at = quotes.indexOf(key); at !== -1; at = quotes.indexOf(key, at + 1)) {
      if (at % 2 === 1) continue;
      const line = quotes[at + 1] as number;
      const from = symbols.idOf(symbols.at(line));
      found.push({ kind: 'reference', from, to: '', path: symbols.path, line });
    }
    return found;
  }

  /** Each name or module that it imports, or else passes on, with the term that an alias of it has. */
  taken(kind: 'name' | 'export'): { name: string; term: number; to: string; line: number }[] {
    const found = [];
    for (let row = 0; row < this.#links.rows.count; row++) {
      const use = (this.#site(row, Site.use) & USE_MASK) as Use;
      if (KINDS[use] !== kind || this.#outcomeOf(row) !== Outcome.found) continue;
      found.push({
        name: this.#facts.name(this.#site(row, Site.name)),
        term: this.#site(row, Site.term),
        to: this.#targetOf(row),
        line: this.#site(row, Site.line),
      });
    }
    return found;
  }

  /** The lines on which a module or a name is imported or passed on. */
  importLines(): Set<number> {
    const { sites } = this.#facts;
    const lines = new Set<number>();
    for (let site = 0; site < sites.count; site++) {
      const kind = KINDS[(sites.get(site, Site.use) & USE_MASK) as Use];
      if (kind === 'import' || kind === 'name' || kind === 'export')
        lines.add(sites.get(site, Site.line));
    }
    return lines;
  }

  readonly #rowsByTarget = lazy(() => {
    const { cells, count } = this.#links.rows;
    const targets = this.#links.targets();
    const lists = new Array<number[] | undefined>(targets.length);
    const rows = new Map<string, number[]>();
    for (let row = 0; row < count; row++) {
      if (this.#outcomeOf(row) === Outcome.unresolved) continue;
      const target = cells[row * Link.width + Link.target] as number;
      const list = lists[target];
      if (list) list.push(row);
      else {
        lists[target] = [row];
        rows.set(targets[target] as string, lists[target]);
      }
    }
    return rows;
  });

  readonly #looseRowsByName = lazy(() => {
    const rows = [];
    for (let row = 0; row < this.#links.rows.count; row++)
      if (this.#outcomeOf(row) === Outcome.unresolved) rows.push(row);
    return groupBy(
      rows,
      (row) => this.#targetOf(row) || this.#facts.name(this.#site(row, Site.name)),
    );
  });

  readonly #above = lazy(() => {
    const [bases, ancestors] = [new Map<number, string[]>(), new Map<number, string[]>()];
    for (let row = 0; row < this.#links.rows.count; row++) {
      const outcome = this.#outcomeOf(row);
      const use = (this.#site(row, Site.use) & USE_MASK) as Use;
      const isFound = outcome === Outcome.found;
      const isBase =
        outcome === Outcome.overrides ||
        outcome === Outcome.implements ||
        (isFound && use === Use.fulfil);
      if (!isBase && !(isFound && KINDS[use] === 'extends')) continue;
      const [lists, owner] = [isBase ? bases : ancestors, this.#site(row, Site.owner)];
      lists.set(owner, [...(lists.get(owner) ?? []), this.#targetOf(row)]);
    }
    return { bases, ancestors };
  });

  #usagesAt(rows: readonly number[] = []): Usage[] {
    const found = [];
    for (const row of rows) {
      const usage = this.#usageAt(row);
      if (usage) found.push(usage);
    }
    return found;
  }

  #usageAt(row: number): Usage | undefined {
    const [symbols, facts] = [this.#symbols, this.#facts];
    const use = this.#site(row, Site.use);
    const said =
      this.#outcomeOf(row) === Outcome.sets ? 'reference' : KINDS[(use & USE_MASK) as Use];
    if (!said) return undefined;
    const isType =
      said === 'reference' && (spaceOf(use) === Space.type || (use & Mark.inSignature) !== 0);
    const isImport = said === 'import';
    const owner = this.#site(row, Site.owner);
    const line = this.#site(row, Site.line);
    const term = this.#site(row, Site.term);
    return {
      kind: isType ? 'type' : said,
      from: symbols.idOf(owner),
      to: this.#targetOf(row),
      path: symbols.path,
      line,
      isAsProgram: (use & Mark.asProgram) !== 0,
      isOnLoad: !isType && !isImport && ((use & Mark.onLoad) !== 0 || this.#isInDecorator(row)),
      isThrough: !isType && (use & USE_MASK) === Use.readThrough,
      isDecorated:
        isType && (symbols.isDecorated(owner) || symbols.isDecorated(symbols.parentOf(owner))),
      isSuper: said === 'call' && isThroughSuper(facts, term),
      flags: isImport ? importFlagsOf(facts, term) : 0,
      isBare: isImport ? lazy(() => this.#isBare(row)) : undefined,
    };
  }

  /** Of a function or a class of the file, or of one of their members. */
  #isInDecorator(row: number): boolean {
    const [symbols, owner] = [this.#symbols, this.#site(row, Site.owner)];
    if (!symbols.isInDecorator(owner, this.#site(row, Site.line), this.#site(row, Site.column)))
      return false;
    const parent = symbols.parentOf(owner);
    return parent === 0 || (symbols.kindOf(parent) === 'class' && symbols.parentOf(parent) === 0);
  }

  #isBare(row: number): boolean {
    const { sites, terms } = this.#facts;
    const site = this.#links.rows.get(row, Link.site);
    const isPassedOn = [site - 1, site + 1].some(
      (other) => (sites.get(other, Site.use) & USE_MASK) === Use.export,
    );
    return !isPassedOn && !this.#taken().has(terms.get(sites.get(site, Site.term), TermColumn.a));
  }

  /** The imports that are bound to a name, or of which a member is taken. */
  readonly #taken = lazy(() => {
    const { terms, declarations } = this.#facts;
    const taken = new Set<number>();
    const add = (term: number): void => {
      if (terms.get(term, TermColumn.op) === Op.module) taken.add(terms.get(term, TermColumn.a));
    };
    for (let at = 1; at < terms.count; at++)
      if (isMemberOp(terms.get(at, TermColumn.op))) add(terms.get(at, TermColumn.a));
    for (let at = 1; at < declarations.count; at++)
      if (declarations.get(at, Declared.kind) === Kind.alias)
        add(declarations.get(at, Declared.value));
    return taken;
  });

  #targetOf(row: number): string {
    return this.#links.targets()[this.#links.rows.get(row, Link.target)] as string;
  }

  #outcomeOf(row: number): number {
    return this.#links.rows.get(row, Link.code) & OUTCOME_MASK;
  }

  #site(row: number, column: number): number {
    return this.#facts.sites.get(this.#links.rows.get(row, Link.site), column);
  }
}
