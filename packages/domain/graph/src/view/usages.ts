import { lazy } from '@codegenie/contracts';
import {
  Declared,
  type Facts,
  importFlagsOf,
  isThroughSuper,
  Mark,
  Site,
  Span,
  spaceOf,
  TermColumn,
  USE_MASK,
} from '../facts/facts.ts';
import { isMemberOp, Kind, Op, Space, Use } from '../facts/vocabulary.ts';
import type { Key } from '../keys.ts';
import { Link, type Links, OUTCOME_MASK, Outcome } from '../link/links.ts';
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
  readonly isBare?: () => boolean;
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

/** One file's links, read from their targets backwards. It makes an object only for what is asked. */
export class Usages {
  readonly #symbols: Symbols;
  readonly #facts: Facts;
  readonly #links: Links;

  constructor(symbols: Symbols, links: Links) {
    this.#symbols = symbols;
    this.#facts = symbols.facts;
    this.#links = links;
  }

  /** Calls `visit` with each use of one of these nodes, and each unresolved call of one of these names. */
  each(
    ids: ReadonlyMap<string, unknown>,
    names: ReadonlyMap<string, unknown>,
    visit: (used: string, usage: Usage, isResolved: boolean) => void,
  ): void {
    const { cells, count } = this.#links.rows;
    const targets = this.#links.targets();
    const isWanted = targets.map((target) => ids.has(target));
    for (let row = 0; row < count; row++) {
      const target = cells[row * Link.width + Link.target] as number;
      const isResolved = this.#outcomeOf(row) !== Outcome.unresolved;
      if (isResolved ? !isWanted[target] : names.size === 0) continue;
      const used = targets[target] || this.#facts.name(this.#site(row, Site.name));
      const usage = isResolved || names.has(used) ? this.#usageAt(row) : undefined;
      if (usage && (isResolved || usage.kind === 'call')) visit(used, usage, isResolved);
    }
  }

  /** The members that one of its symbols directly overrides or implements. */
  basesOf(symbol: number): readonly string[] {
    return this.#bases().get(symbol) ?? [];
  }

  /** The classes and interfaces that one of its classes directly extends or implements. */
  ancestorsOf(symbol: number): string[] {
    const found: string[] = [];
    for (let row = 0; row < this.#links.rows.count; row++) {
      const isBase =
        this.#site(row, Site.owner) === symbol && this.#usageAt(row)?.kind === 'extends';
      const target = this.#links.targets()[this.#links.rows.get(row, Link.target)];
      if (isBase && target && this.#outcomeOf(row) === Outcome.found) found.push(target);
    }
    return found;
  }

  /** Calls `visit` with each string that has one of these keys. */
  eachQuote(keys: ReadonlyMap<Key, unknown>, visit: (key: Key, usage: Usage) => void): void {
    const quotes = this.#facts.quotes();
    const symbols = this.#symbols;
    for (let at = 0; at < quotes.length; at += 2) {
      const [key, line] = [quotes[at] as Key, quotes[at + 1] as number];
      if (keys.has(key))
        visit(key, {
          kind: 'reference',
          from: symbols.idOf(symbols.at(line)),
          path: symbols.path,
          line,
        });
    }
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

  readonly #bases = lazy(() => {
    const bases = new Map<number, string[]>();
    for (let row = 0; row < this.#links.rows.count; row++) {
      const outcome = this.#outcomeOf(row);
      const isFulfilled =
        outcome === Outcome.found && (this.#site(row, Site.use) & USE_MASK) === Use.fulfil;
      if (outcome !== Outcome.overrides && outcome !== Outcome.implements && !isFulfilled) continue;
      const owner = this.#site(row, Site.owner);
      const target = this.#links.targets()[this.#links.rows.get(row, Link.target)] as string;
      bases.set(owner, [...(bases.get(owner) ?? []), target]);
    }
    return bases;
  });

  #usageAt(row: number): Usage | undefined {
    const symbols = this.#symbols;
    const use = this.#site(row, Site.use);
    const kind =
      this.#outcomeOf(row) === Outcome.sets ? 'reference' : KINDS[(use & USE_MASK) as Use];
    if (!kind) return undefined;
    const owner = this.#site(row, Site.owner);
    const line = this.#site(row, Site.line);
    const usage = {
      kind,
      from: symbols.idOf(owner),
      path: symbols.path,
      line,
      isAsProgram: (use & Mark.asProgram) !== 0,
    };
    if (kind === 'reference' && (spaceOf(use) === Space.type || use & Mark.inSignature)) {
      const isDecorated =
        symbols.isDecorated(owner) || symbols.isDecorated(symbols.parentOf(owner));
      return { ...usage, kind: 'type', isDecorated };
    }
    if (kind === 'import')
      return {
        ...usage,
        flags: importFlagsOf(this.#facts, this.#site(row, Site.term)),
        isBare: () => this.#isBare(row),
      };
    const isOnLoad = (use & Mark.onLoad) !== 0 || this.#isInDecorator(owner, line);
    return {
      ...usage,
      isOnLoad,
      isThrough: (use & USE_MASK) === Use.readThrough,
      isSuper: kind === 'call' && isThroughSuper(this.#facts, this.#site(row, Site.term)),
    };
  }

  /** Of a function or a class of the file, or of one of their members. */
  #isInDecorator(owner: number, line: number): boolean {
    const symbols = this.#symbols;
    const parent = symbols.parentOf(owner);
    const isOuter =
      parent === 0 || (symbols.kindOf(parent) === 'class' && symbols.parentOf(parent) === 0);
    return isOuter && line < this.#facts.symbols.get(owner, Span.line);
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

  #outcomeOf(row: number): number {
    return this.#links.rows.get(row, Link.code) & OUTCOME_MASK;
  }

  #site(row: number, column: number): number {
    return this.#facts.sites.get(this.#links.rows.get(row, Link.site), column);
  }
}
