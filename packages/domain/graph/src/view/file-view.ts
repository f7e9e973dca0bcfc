import { groupBy, lazy } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import {
  Declared,
  type Facts,
  importFlagsOf,
  isThroughSuper,
  Site,
  TermColumn,
  USE_MASK,
} from '../facts/facts.ts';
import { ImportFlag, Use } from '../facts/vocabulary.ts';
import { EVIDENCE_SHIFT, Link, type Links, OUTCOME_MASK, Outcome } from '../link/links.ts';
import {
  type Call,
  CONFIDENCE,
  type Edge,
  type EdgeKind,
  EVIDENCE,
  type Evidence,
  type LooseEnd,
  type Occurrence,
  type OccurrenceKind,
  type Place,
} from '../model.ts';
import { Symbols } from './symbols.ts';
import { Usages } from './usages.ts';

/** What a use of a node is in the graph, and to someone who renames that node. */
const MEANINGS: Readonly<Record<Use, readonly [EdgeKind | undefined, OccurrenceKind | undefined]>> =
  {
    [Use.define]: [undefined, 'override'],
    [Use.call]: ['calls', 'call'],
    [Use.callOnLoad]: ['calls', 'call'],
    [Use.read]: ['references', 'reference'],
    [Use.readThrough]: ['references', 'reference'],
    [Use.mayRead]: ['references', 'reference'],
    [Use.fulfil]: ['implements', 'override'],
    [Use.extend]: ['extends', 'extends'],
    [Use.implement]: ['implements', 'implements'],
    [Use.import]: ['imports', 'import'],
    [Use.importName]: [undefined, 'import'],
    [Use.importWhole]: [undefined, 'import'],
    [Use.export]: ['exports', 'export'],
    [Use.invoke]: ['references', 'reference'],
    [Use.repeat]: [undefined, 'reference'],
    [Use.document]: ['documents', 'reference'],
    [Use.decide]: ['decides', 'reference'],
    [Use.run]: ['uses-command', 'reference'],
    [Use.verify]: ['verifies', 'reference'],
  };

const isCallOnLoad = (use: Use): boolean => use === Use.callOnLoad;
export const isCall = (use: Use): boolean => use === Use.call || use === Use.callOnLoad;
const isImport = (use: Use): boolean => use === Use.import || use === Use.importName;

const ONLY_REFER = new Set<Outcome>([Outcome.holder, Outcome.behind, Outcome.sets]);

/** What runs its target with no plain call of it is a reference as an edge, and a call in answers. */
const runs = (use: Use, outcome: Outcome): boolean => isCall(use) || outcome === Outcome.runs;

/** One link, spelled out. */
interface Row {
  readonly site: number;
  readonly use: Use;
  readonly outcome: Outcome;
  readonly evidence: Evidence;
  readonly server: string | undefined;
  readonly owner: number;
  readonly target: string;
}

export interface FileRecord {
  readonly facts: Facts;
  readonly links: Links;
  /** The language server that a site's links come from, if they are not the linker's. */
  readonly serverAt?: (site: number) => string | undefined;
}

/** What a file's edges depend on beyond the file. */
export interface Surroundings {
  isFile(id: string): boolean;
  /** False for a file that is no node, such as an image. */
  exists(id: string): boolean;
  /** The path of a symbol or a file that is product code, and not there for tests. */
  productPathOf(id: string): string | undefined;
}

const ownParts = new WeakMap<FileRecord, Pick<FileView, 'symbols' | 'usages'>>();

/** These follow from a file's record alone, so the graphs that share the record share them. */
function ownPartsOf(path: string, record: FileRecord): Pick<FileView, 'symbols' | 'usages'> {
  let parts = ownParts.get(record);
  if (!parts) {
    const symbols = new Symbols(path, record.facts);
    parts = { symbols, usages: lazy(() => new Usages(symbols, record.links)) };
    ownParts.set(record, parts);
  }
  return parts;
}

/** One file's facts and links, read as edges and places. */
export class FileView {
  readonly symbols: Symbols;
  readonly usages: () => Usages;
  readonly #facts: Facts;
  readonly #links: Links;
  readonly #serverAt: FileRecord['serverAt'];
  readonly #around: Surroundings;

  constructor(path: string, record: FileRecord, around: Surroundings) {
    const { facts, links, serverAt } = record;
    ({ symbols: this.symbols, usages: this.usages } = ownPartsOf(path, record));
    this.#facts = facts;
    this.#links = links;
    this.#serverAt = serverAt;
    this.#around = around;
  }

  /** Those that its sites give, in the order of the sites. With `to`, only those that end there. */
  edges(to?: string): Edge[] {
    const edges = new Map<string, Edge>();
    const add = (edge: Edge): void => {
      const key = `${edge.kind} ${edge.kind === 'tests' ? 0 : edge.line} ${edge.from}\0${edge.to}`;
      if ((to === undefined || edge.to === to) && !edges.has(key)) edges.set(key, edge);
    };
    const hasTests = this.#hasTests();
    for (const row of this.#rows(to === undefined || this.#around.isFile(to) ? undefined : to)) {
      if (!this.#isToNode(row)) continue;
      for (const edge of this.#edgesOf(row)) add(edge);
      if (hasTests) this.#testEdgesOf(row).forEach(add);
    }
    return [...edges.values()];
  }

  /** Its `imports` edges alone. A line that imports several names may give one more than once. */
  imports(withoutMerePackages = false): Edge[] {
    const rows = this.#rows(undefined, isImport);
    const needed = withoutMerePackages
      ? rows.filter((_, at) => !this.#isMerePackage(rows, at))
      : rows;
    return needed.filter((row) => this.#isToNode(row)).flatMap((row) => this.#edgesOf(row));
  }

  /** What the file passes on by name, beyond the symbols that are marked as exported. */
  passedOn(): string[] {
    return this.#rows(undefined, (use) => use === Use.export)
      .filter((row) => this.#isToNode(row) && !ONLY_REFER.has(row.outcome))
      .map(({ target }) => target);
  }

  readonly isOfTests = lazy(() => isTestCode(this.symbols.path));

  /** Whether one of its imports leads nowhere. */
  readonly lacksImports = lazy(
    () =>
      this.#links.resolutions().some(({ kind }) => kind === 'missing') &&
      this.#rows(undefined, (use, outcome) => use === Use.import && outcome === Outcome.unresolved)
        .length > 0,
  );

  /** The calls that a symbol makes, in the order of the text. */
  callsFrom(id: string): Call[] {
    const rows = this.#callsByOwner().get(id) ?? [];
    // A call in the value of a constant is the constant's, and runs when the file loads.
    const onLoad = id === this.symbols.path ? this.#rows(undefined, isCallOnLoad) : [];
    return this.#callsOf([...rows, ...onLoad.filter(({ owner }) => owner !== 0)]);
  }

  callsTo(id: string): Call[] {
    return this.#callsOf(this.#rows(id, runs)).filter(({ to }) => to.length > 0);
  }

  /** The symbols of this file that override or implement a member. */
  standInsFor(id: string): string[] {
    return this.#rows(id, (use) => use === Use.define || use === Use.fulfil)
      .flatMap((row) => this.#edgesOf(row))
      .map(({ from }) => from);
  }

  /** The places that name a node, its own definitions among them. */
  occurrences(of?: string): Occurrence[] {
    const linked = this.#rows(of).flatMap((row): Occurrence[] => {
      const kind = MEANINGS[row.use][1];
      const place = this.#placeOf(row.site);
      if (!kind || !place.name || !this.#isToNode(row)) return [];
      // A spread takes many times as long.
      return [
        Object.assign(place, {
          kind,
          to: row.target,
          isIndirect: row.outcome === Outcome.held || row.outcome === Outcome.behind,
          evidence: row.evidence,
          server: row.server,
        }),
      ];
    });
    return [...this.#definitions(of), ...linked];
  }

  /** With `name`, only those of that name. */
  looseEnds(name?: string): LooseEnd[] {
    const isLoose = (use: Use, outcome: Outcome): boolean =>
      outcome === Outcome.unresolved ||
      (outcome === Outcome.external && isCall(use) && name === undefined);
    return this.#rows(undefined, isLoose).flatMap(({ site, use, outcome, target }): LooseEnd[] => {
      const written = this.#facts.name(this.#facts.sites.get(site, Site.name));
      if (name !== undefined && name !== (target || written)) return [];
      const kind = isCall(use) ? 'call' : use === Use.import ? 'import' : 'reference';
      const from = isCallOnLoad(use) && { from: this.symbols.path };
      return [
        {
          ...this.#placeOf(site),
          ...from,
          kind,
          ...(outcome === Outcome.external && { external: target }),
        },
      ];
    });
  }

  readonly #hasTests = lazy(
    () => this.symbols.where((symbol) => this.symbols.kindOf(symbol) === 'test').length > 0,
  );

  /** The symbols that are there for tests, in a file that also has product code. */
  readonly #forTests = lazy(() => {
    const { symbols } = this;
    return new Set(
      symbols.where((symbol) => symbols.isForTests(symbol)).map((symbol) => symbols.idOf(symbol)),
    );
  });

  readonly #callsByOwner = lazy(() =>
    groupBy(this.#rows(undefined, runs), ({ owner }) => this.symbols.idOf(owner)),
  );

  #callsOf(rows: readonly Row[]): Call[] {
    const calls = [...groupBy(rows, ({ site }) => site).values()].map((ofSite): Call => {
      const [{ site, use, outcome, target, evidence, server }] = ofSite;
      const reached = ofSite.filter((row) => row.outcome !== Outcome.holder && this.#isToNode(row));
      return {
        ...this.#placeOf(site),
        ...(isCallOnLoad(use) && { from: this.symbols.path }),
        to: reached.map((row) => row.target),
        ...(outcome === Outcome.external && { external: target }),
        evidence,
        server,
        isSuper: isThroughSuper(this.#facts, this.#facts.sites.get(site, Site.term)),
      };
    });
    return calls.sort((a, b) => a.line - b.line || a.column - b.column);
  }

  /** Whether all the names that are taken from a module, which follow its row, are modules too. */
  #isMerePackage(rows: readonly Row[], at: number): boolean {
    if (rows[at]?.use !== Use.import) return false;
    let end = at + 1;
    while (rows[end]?.use === Use.importName) end++;
    const names = rows.slice(at + 1, end);
    return names.length > 0 && names.every(({ target }) => this.#around.isFile(target));
  }

  #rows(target: string | undefined, isWanted?: (use: Use, outcome: Outcome) => boolean): Row[] {
    const { rows } = this.#links;
    const targets = this.#links.targets();
    const wanted = target === undefined ? undefined : targets.indexOf(target);
    const found: Row[] = [];
    for (let row = 0; row < rows.count; row++) {
      const position = rows.get(row, Link.target);
      if (wanted !== undefined && position !== wanted) continue;
      const site = rows.get(row, Link.site);
      const use = (this.#facts.sites.get(site, Site.use) & USE_MASK) as Use;
      const code = rows.get(row, Link.code);
      const outcome = (code & OUTCOME_MASK) as Outcome;
      if (isWanted && !isWanted(use, outcome)) continue;
      found.push({
        site,
        use,
        outcome,
        evidence: EVIDENCE[code >> EVIDENCE_SHIFT] as Evidence,
        server: this.#serverAt?.(site),
        owner: this.#facts.sites.get(site, Site.owner),
        target: targets[position] as string,
      });
    }
    return found;
  }

  #isToNode({ use, outcome, target }: Row): boolean {
    if (outcome === Outcome.external) return use === Use.import;
    return outcome !== Outcome.unresolved && this.#around.exists(target);
  }

  #edgesOf(row: Row): Edge[] {
    const { use, outcome, owner, target } = row;
    if (outcome === Outcome.overrides) return [this.#edge('overrides', owner, row)];
    if (outcome === Outcome.implements) return [this.#edge('implements', owner, row)];
    if (ONLY_REFER.has(outcome)) return [this.#edge('references', owner, row)];
    if (use === Use.import || (use === Use.importName && this.#around.isFile(target))) {
      const forTests = this.symbols.isForTests(owner) && { forTests: true };
      return [Object.assign(this.#edge('imports', 0, row), this.#importMarks(row.site), forTests)];
    }
    const [kind] = MEANINGS[use];
    if (use === Use.callOnLoad && owner !== 0)
      return [this.#edge('calls', 0, row), this.#edge('references', owner, row)];
    const isOwn = kind === 'references' && target === this.symbols.idOf(owner);
    return kind && !isOwn ? [this.#edge(kind, kind === 'exports' ? 0 : owner, row)] : [];
  }

  /** A test tests the product code that it calls, and a file of tests the files that have that. */
  #testEdgesOf(row: Row): Edge[] {
    const path =
      isCall(row.use) || row.use === Use.importName
        ? this.#around.productPathOf(row.target)
        : undefined;
    if (path === undefined) return [];
    const test = this.symbols.testAround(row.owner);
    if (path === this.symbols.path) {
      const isOfProduct = test !== 0 && isCall(row.use) && !this.#forTests().has(row.target);
      return isOfProduct ? [this.#edge('tests', test, row)] : [];
    }
    // A file of product code tests nothing by what it does outside its own tests.
    if (test === 0 && this.#around.productPathOf(this.symbols.path)) return [];
    const ofFile = this.#edge('tests', 0, { ...row, target: path });
    return test === 0 || !isCall(row.use) ? [ofFile] : [ofFile, this.#edge('tests', test, row)];
  }

  #edge(kind: EdgeKind, from: number, { site, target, evidence, server }: Row): Edge {
    const line = this.#facts.sites.get(site, Site.line);
    return {
      kind,
      from: this.symbols.idOf(from),
      to: target,
      line,
      confidence: CONFIDENCE[evidence],
      evidence,
      server,
    };
  }

  #importMarks(site: number): Pick<Edge, 'typeOnly' | 'deferred'> {
    const flags = importFlagsOf(this.#facts, this.#facts.sites.get(site, Site.term));
    if (flags & ImportFlag.typeOnly) return { typeOnly: true };
    return flags & ImportFlag.deferred ? { deferred: true } : {};
  }

  #definitions(of: string | undefined): Occurrence[] {
    const { sites, terms, declarations } = this.#facts;
    const found: Occurrence[] = [];
    if (of !== undefined && !of.startsWith(this.symbols.path)) return found;
    for (let site = 0; site < sites.count; site++) {
      if ((sites.get(site, Site.use) & USE_MASK) !== Use.define) continue;
      const declaration = terms.get(sites.get(site, Site.term), TermColumn.a);
      const to = this.symbols.idOf(declarations.get(declaration, Declared.symbol));
      if (of !== undefined && to !== of) continue;
      found.push({
        ...this.#placeOf(site),
        kind: 'definition',
        to,
        isIndirect: false,
        evidence: 'scope',
      });
    }
    return found;
  }

  #placeOf(site: number): Place {
    const { sites } = this.#facts;
    return {
      from: this.symbols.idOf(sites.get(site, Site.owner)),
      path: this.symbols.path,
      line: sites.get(site, Site.line),
      column: sites.get(site, Site.column),
      name: this.#facts.name(sites.get(site, Site.name)),
    };
  }
}
