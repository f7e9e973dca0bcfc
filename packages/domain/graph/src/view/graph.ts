import { groupBy, lazy, memoized } from '@codegenie/contracts';
import { folderOf, foldersUpFrom, nameOf } from '@codegenie/formats/paths';
import { isTestCode } from '@codegenie/formats/test-names';
import { Flag } from '../facts/vocabulary.ts';
import type { Key } from '../keys.ts';
import type { Dialect, Language } from '../language.ts';
import type { LinkRules } from '../link/program.ts';
import type { Call, Edge, EdgeKind, GraphNode, LooseEnd, NodeKind, Occurrence } from '../model.ts';
import { type FileRecord, FileView, type Surroundings } from './file-view.ts';
import {
  callsLoosely,
  DECLARES_PACKAGE,
  declares,
  HAS_TESTS,
  linksTo,
  WRITES_TESTS,
} from './postings.ts';
import type { Usage, Usages } from './usages.ts';

/** The stored files of a graph. */
export interface GraphFiles {
  /** Of the files that are nodes, sorted. */
  paths(): readonly string[];
  isNode(path: string): boolean;
  /** Whether it is in the repository at all, as an image is. */
  isListed(path: string): boolean;
  dialectOf(path: string): Dialect | undefined;
  recordOf(path: string): FileRecord | undefined;
  /** The files that are listed under any of these keys, sorted. A few may be there by chance. */
  listedUnder(keys: readonly Key[]): readonly string[];
}

type PathTest = (path: string) => boolean;

/** Answers from the files that a question needs, and opens no others. */
export class Graph {
  readonly #files: GraphFiles;
  readonly #around: Surroundings;

  constructor(files: GraphFiles) {
    this.#files = files;
    this.#around = {
      isFile: (id) => files.isListed(id),
      exists: (id) => files.isNode(id) || !files.isListed(id),
      productPathOf: memoized((id: string) => {
        const path = this.pathOf(id);
        return path === undefined || isTestCode(path) ? undefined : path;
      }),
    };
  }

  /** The files that are nodes, sorted. */
  get paths(): readonly string[] {
    return this.#files.paths();
  }

  /** The files that have a test outside any function, sorted. This opens none of them. */
  pathsWithTests(): readonly string[] {
    return this.#files.listedUnder([HAS_TESTS]);
  }

  /** The files that have a macro or a module with `Flag.writesTests`. */
  pathsWritingTests(): readonly string[] {
    return this.#files.listedUnder([WRITES_TESTS]);
  }

  /** The file that a node is or lies in. Undefined for an external package. */
  pathOf(id: string): string | undefined {
    for (let end = id.indexOf('::'); end !== -1; end = id.indexOf('::', end + 1)) {
      if (this.#files.isNode(id.slice(0, end))) return id.slice(0, end);
    }
    return this.#files.isNode(id) ? id : undefined;
  }

  node(id: string): GraphNode | undefined {
    const path = this.pathOf(id);
    if (path === undefined) return this.edgesTo(id).length > 0 ? externalNode(id) : undefined;
    if (path === id) return this.#fileNode(path);
    const symbol = this.#symbolsById(path).get(id);
    return symbol === undefined ? undefined : this.#view(path)?.symbols.node(symbol);
  }

  /** The kind of a node that is known to exist, at a small part of the cost of the node. */
  kindOf(id: string): NodeKind {
    const { view, symbol } = this.locate(id) ?? {};
    if (view && symbol) return view.symbols.kindOf(symbol);
    return this.#files.isNode(id) ? (this.#files.dialectOf(id)?.kind ?? 'file') : 'package';
  }

  /** Whether the content of a file was read, wholly or in part. */
  isRead(path: string): boolean {
    return this.#view(path) !== undefined;
  }

  /** Whether a file is in a programming language that is read, and is no page or manifest. */
  isCode(path: string): boolean {
    return this.rulesOf(path)?.prelude !== undefined;
  }

  /** Whether some import of a file leads nowhere, so that the graph does not know all that it uses. */
  hasMissingImports(path: string): boolean {
    return this.#view(path)?.lacksImports() === true;
  }

  /** The node at an end of an edge, which is known to exist. */
  end(id: string): GraphNode {
    return (this.pathOf(id) === undefined ? undefined : this.node(id)) ?? externalNode(id);
  }

  /** The symbol or the file that directly contains a symbol. */
  parentOf(id: string): string | undefined {
    const { view, symbol } = this.locate(id) ?? {};
    return symbol ? view?.symbols.idOf(view.symbols.parentOf(symbol)) : undefined;
  }

  /** Whether reading a symbol runs it, as with a getter or a Python property. */
  isGetter(id: string): boolean {
    return this.#has(id, Flag.getter);
  }

  /** Whether a method's own text shows that it overrides or implements another. */
  standsIn(id: string): boolean {
    return this.#has(id, Flag.standsIn);
  }

  /** The ids of the nearest packages around a file: one for each manifest in that folder. */
  packagesOf(path: string): string[] {
    const byFolder = this.#manifestsByFolder();
    const nearest = foldersUpFrom(folderOf(path)).find((folder) => byFolder.has(folder));
    const manifests = nearest === undefined ? [] : (byFolder.get(nearest) ?? []);
    return manifests.flatMap((manifest) => this.#packages().get(manifest) ?? []);
  }

  /** Those that have a manifest. */
  packageFolders(): string[] {
    return [...this.#manifestsByFolder().keys()];
  }

  languageOf(path: string): Language | undefined {
    return this.#files.dialectOf(path)?.language;
  }

  /** Those of a file's language. */
  rulesOf(path: string): LinkRules | undefined {
    return this.languageOf(path)?.rules;
  }

  /** Whether a name in one file could mean a symbol of another, for all that their languages say. */
  canMean(user: string, path: string): boolean {
    return mayUse(this.rulesOf(user), this.rulesOf(path));
  }

  /** In the order of their declarations. */
  symbolsIn(path: string): GraphNode[] {
    const symbols = this.#view(path)?.symbols;
    return symbols?.where(() => true).map((symbol) => symbols.node(symbol)) ?? [];
  }

  countSymbolsIn(path: string): number {
    return this.#view(path)?.symbols.where(() => true).length ?? 0;
  }

  /** The ids of the symbols that lie directly in a file. */
  topLevelOf(path: string): string[] {
    const symbols = this.#view(path)?.symbols;
    return (
      symbols
        ?.where((symbol) => symbols.parentOf(symbol) === 0)
        .map((symbol) => symbols.idOf(symbol)) ?? []
    );
  }

  /** The symbols whose own name is this. */
  named(name: string): GraphNode[] {
    return this.#viewsUnder(declares(name)).flatMap(({ symbols }) =>
      symbols
        .where((symbol) => symbols.facts.nameOfSymbol(symbol) === name)
        .map((symbol) => symbols.node(symbol)),
    );
  }

  /** The name of every symbol, once each. This opens every file. */
  names(): Set<string> {
    const names = new Set<string>();
    for (const path of this.paths) {
      const facts = this.#files.recordOf(path)?.facts;
      for (let symbol = 1; facts && symbol < facts.symbols.count; symbol++)
        names.add(facts.nameOfSymbol(symbol));
    }
    return names;
  }

  /** Every edge that starts at a file or at one of its symbols, in a stable order. */
  edgesIn(path: string): Edge[] {
    const view = this.#view(path);
    const owned =
      view && packagesIn(view).length > 0 ? this.#filesByPackage().get(path) : undefined;
    const linked = view?.edges() ?? [];
    const stated = new Set(linked.filter(({ kind }) => kind === 'exports').map(({ to }) => to));
    const own = structureOf(view).filter(({ kind, to }) => kind !== 'exports' || !stated.has(to));
    return [...own, ...(owned ?? []), ...linked];
  }

  edgesFrom(id: string): Edge[] {
    const path = this.pathOf(id);
    return path === undefined ? [] : (this.#edgesByStart(path).get(id) ?? []);
  }

  edgesTo(id: string): Edge[] {
    const path = this.pathOf(id);
    const near =
      path === undefined
        ? []
        : [...this.#packageEdgeTo(id), ...(this.#edgesByEnd(path).get(id) ?? [])];
    // A file of tests also leads to the files whose symbols it calls.
    const keys = [id, ...(path === id ? this.#symbolsById(id).keys() : [])].map(linksTo);
    const others = this.#files.listedUnder(keys).filter((other) => other !== path);
    return [...near, ...others.flatMap((other) => this.#view(other)?.edges(id) ?? [])];
  }

  /** A file's `imports` edges, at a small part of the cost of all its edges. */
  importsIn(path: string): Edge[] {
    return this.#view(path)?.imports() ?? [];
  }

  /** The same, less those of a package from which only modules are taken, as by `from . import a`. */
  dependenciesOf(path: string): Edge[] {
    const rules = this.rulesOf(path);
    const hasSubmodules = (rules?.submodulesOf ?? rules?.declaredAs) !== undefined;
    return this.#view(path)?.imports(hasSubmodules) ?? [];
  }

  /** The calls that a symbol or a file's top-level code makes, in the order of the text. */
  callsFrom(id: string): Call[] {
    return this.#view(this.pathOf(id) ?? '')?.callsFrom(id) ?? [];
  }

  callsTo(id: string): Call[] {
    return this.#viewsUnder(linksTo(id)).flatMap((view) => view.callsTo(id));
  }

  /** The members that directly override or implement this one. */
  standInsFor(id: string): string[] {
    return this.#viewsUnder(linksTo(id)).flatMap((view) => view.standInsFor(id));
  }

  /** Every place that names a node: its definitions, and its uses under any alias. */
  occurrencesOf(id: string): Occurrence[] {
    const paths = new Set([this.pathOf(id) ?? '', ...this.#files.listedUnder([linksTo(id)])]);
    return [...paths].flatMap((path) => this.#view(path)?.occurrences(id) ?? []);
  }

  /** Every place in a file that names a node. */
  occurrencesIn(path: string): Occurrence[] {
    return this.#view(path)?.occurrences() ?? [];
  }

  /** A file's calls that leave the repository, and its calls, names and imports that are not resolved. */
  looseEndsIn(path: string): LooseEnd[] {
    return this.#view(path)?.looseEnds() ?? [];
  }

  /** The calls of this name that are not resolved, and so may be of any symbol that has it. */
  unresolvedCalls(name: string): LooseEnd[] {
    return this.#viewsUnder(callsLoosely(name)).flatMap((view) =>
      view.looseEnds(name).filter(({ kind }) => kind === 'call'),
    );
  }

  /** The innermost symbol at a line, or else the file. */
  idAt(path: string, line: number): string {
    const symbols = this.#view(path)?.symbols;
    return symbols?.idOf(symbols.at(line)) ?? path;
  }

  /** For walks over much of the graph, which cannot afford a node and its edges at each step. */
  readonly locate = memoized(
    (id: string): { readonly view: FileView; readonly symbol: number } | undefined => {
      const path = this.pathOf(id) ?? '';
      const [view, symbol] = [this.#view(path), path === id ? 0 : this.#symbolsById(path).get(id)];
      return view && symbol !== undefined ? { view, symbol } : undefined;
    },
  );

  /** Sorted. This opens none of them, and a few may be there by chance. */
  readonly pathsLinkingTo = memoized((id: string) => this.#files.listedUnder([linksTo(id)]));

  /** Each place that uses a node. */
  readonly usagesOf = memoized((id: string) =>
    this.#usagesUnder(linksTo(id), (usages) => usages.of(id)),
  );

  /** Each call of this name that is not resolved, and could mean a symbol of the file `home`. */
  namesakesOf(name: string, home: string): readonly Usage[] {
    return this.#namesakesFor(this.rulesOf(home))(name);
  }

  readonly #namesakesFor = memoized((rules: LinkRules | undefined) =>
    memoized((name: string) =>
      this.#usagesUnder(
        callsLoosely(name),
        (usages) => usages.namesakes(name),
        (user) => mayUse(this.rulesOf(user), rules),
      ),
    ),
  );

  /** The members of this name that an interface, a type or a protocol asks for, where fitting one is enough. */
  readonly promisesOf = memoized((name: string) =>
    this.#viewsUnder(declares(name), (path) => this.rulesOf(path)?.erasesTypes === true).flatMap(
      ({ symbols }) => symbols.promisesNamed(name),
    ),
  );

  /** Each string of the code that has this key. */
  readonly quotesOf = memoized((key: Key) =>
    this.#usagesUnder(
      key,
      (usages) => usages.quoting(key),
      (path) => this.isCode(path),
    ),
  );

  #usagesUnder(key: Key, find: (usages: Usages) => Usage[], isWanted?: PathTest): readonly Usage[] {
    const found: Usage[] = [];
    for (const view of this.#viewsUnder(key, isWanted))
      for (const usage of find(view.usages())) found.push(usage);
    return found;
  }

  #viewsUnder(key: Key, isWanted?: PathTest): FileView[] {
    const views = [];
    for (const path of this.#files.listedUnder([key])) {
      const view = isWanted?.(path) === false ? undefined : this.#view(path);
      if (view) views.push(view);
    }
    return views;
  }

  readonly #view = memoized((path: string): FileView | undefined => {
    const record = this.#files.recordOf(path);
    return record && new FileView(path, record, this.#around);
  });

  #symbolsById(path: string): ReadonlyMap<string, number> {
    return this.#view(path)?.symbols.byId() ?? new Map();
  }

  readonly #keptEdgesIn = memoized((path: string) => this.edgesIn(path));

  readonly #edgesByStart = memoized((path: string) =>
    groupBy(this.#keptEdgesIn(path), ({ from }) => from),
  );

  readonly #edgesByEnd = memoized((path: string) =>
    groupBy(this.#keptEdgesIn(path), ({ to }) => to),
  );

  /** The id of the package that each manifest declares. */
  readonly #packages = lazy(() => {
    const declared = this.#viewsUnder(DECLARES_PACKAGE).flatMap((view) =>
      packagesIn(view).map((id) => [view.symbols.path, id] as const),
    );
    return new Map(declared);
  });

  readonly #manifestsByFolder = lazy(() => groupBy(this.#packages().keys(), folderOf));

  readonly #filesByPackage = lazy(() =>
    groupBy(
      this.paths.flatMap((path) => this.#packageEdgeTo(path)),
      ({ from }) => this.pathOf(from),
    ),
  );

  /** A package contains the files below its manifest that no nearer package does. */
  #packageEdgeTo(id: string): Edge[] {
    if (!this.#files.isNode(id) || this.#packages().has(id)) return [];
    return this.packagesOf(id).map((owner) => structural('contains', owner, id));
  }

  #has(id: string, flag: number): boolean {
    const { view, symbol = 0 } = this.locate(id) ?? {};
    return view?.symbols.has(symbol, flag) === true;
  }

  #fileNode(path: string): GraphNode {
    const dialect = this.#files.dialectOf(path);
    const doc = this.#files.recordOf(path)?.facts.proseOf(0).doc.trim();
    return {
      id: path,
      kind: dialect?.kind ?? 'file',
      name: nameOf(path),
      path,
      ...(dialect && { language: dialect.label }),
      ...(doc && { doc }),
    };
  }
}

function mayUse(user: LinkRules | undefined, used: LinkRules | undefined): boolean {
  return used === user || used?.hasBindings === true;
}

export function externalNode(id: string): GraphNode {
  return { id, kind: 'package', name: id.startsWith('node:') ? id : id.slice(id.indexOf(':') + 1) };
}

function packagesIn({ symbols }: FileView): string[] {
  return symbols
    .where((symbol) => symbols.kindOf(symbol) === 'package')
    .map((symbol) => symbols.idOf(symbol));
}

function structureOf(view: FileView | undefined): Edge[] {
  const symbols = view?.symbols;
  return (symbols?.where(() => true) ?? []).flatMap((symbol) => {
    if (!symbols) return [];
    const [from, to] = [symbols.idOf(symbols.parentOf(symbol)), symbols.idOf(symbol)];
    const contains = structural('contains', from, to);
    return symbols.isExported(symbol) ? [contains, structural('exports', from, to)] : [contains];
  });
}

function structural(kind: EdgeKind, from: string, to: string): Edge {
  return { kind, from, to, confidence: 1, evidence: 'scope' };
}
