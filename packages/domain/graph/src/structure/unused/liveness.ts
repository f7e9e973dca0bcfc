import { groupBy, lazy, memoized } from '@codegenie/contracts';
import { ImportFlag } from '../../facts/vocabulary.ts';
import { isForTests } from '../../surface/modules.ts';
import { offeredBy } from '../../surface/offered.ts';
import type { Graph } from '../../view/graph.ts';
import type { Usage } from '../../view/usages.ts';
import { AllNodes, kindOf, type Numbered } from '../all-nodes.ts';
import { isJavaScript, isUsedByPlace } from './conventions.ts';
import { Standings } from './standing.ts';

/** How the repository is used from outside. */
export interface Outside {
  isPublic(id: string): boolean;
  entryKindOf(id: string): string | undefined;
}

/** Such an import gives the module as a value, which may go anywhere. */
const GIVES_MODULE = ImportFlag.deferred | ImportFlag.require;

/** Marks what is live, from the entry points on. More can be found live at any time, and never less. */
export class Liveness {
  readonly nodes: AllNodes;
  readonly standings: Standings;
  /** The places that only pass a node on. */
  readonly exports = new Map<Numbered, Usage[]>();
  /** The files that any file imports, live or not. */
  readonly imported = new Set<Numbered>();
  readonly #graph: Graph;
  readonly #live = new Set<Numbered>();
  /** What each node keeps live, once it is live itself. */
  readonly #keeps = new Map<Numbered, Numbered[]>();
  readonly #wholes = new Map<Numbered, Numbered>();

  constructor(graph: Graph, outside: Outside) {
    this.#graph = graph;
    const nodes = new AllNodes(graph);
    this.nodes = nodes;
    const code = nodes.files.filter(({ id }) => graph.isCode(id));
    const packageOf = (path: string): string =>
      `${graph.rulesOf(path)?.prelude} ${graph.packagesOf(path)}`;
    const libraries = lazy(() => {
      const offering = code.filter(
        (file) =>
          !file.view.isOfTests() && nodes.inFile(file).some(({ id }) => outside.isPublic(id)),
      );
      return groupBy(offering, ({ id }) => packageOf(id));
    });
    this.standings = new Standings(graph, nodes, (path) => libraries().has(packageOf(path)));
    nodes.eachUse((from, to, usage) => this.#addUse(from, to, usage));

    for (const file of nodes.files) {
      const isOfTests = file.view.isOfTests();
      const isKept = isOfTests || !graph.isCode(file.id) || isUsedByPlace(file.id);
      if (isKept && !isOfTests) this.keepWhole(file);
      for (const node of nodes.inFile(file)) {
        const { id } = node;
        if (isKept || isForTests(graph, id) || outside.isPublic(id) || outside.entryKindOf(id))
          this.keep(node);
        else if (node.symbol > 0 && this.standings.of(node) === 'part') this.keepWithParent(node);
      }
    }
  }

  isLive(node: Numbered): boolean {
    return this.#live.has(node);
  }

  /** With `by`, only for as long as that is live. */
  keep(node: Numbered, by?: Numbered): void {
    if (by && !this.#live.has(by)) {
      const kept = this.#keeps.get(by);
      if (kept) kept.push(node);
      else this.#keeps.set(by, [node]);
      return;
    }
    const pending = [node];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (this.#live.has(next)) continue;
      this.#live.add(next);
      if (next.symbol > 0) pending.push(this.nodes.parentOf(next));
      for (const kept of this.#keeps.get(next) ?? []) pending.push(kept);
    }
  }

  /** For what is found by its name: whatever finds a class so may call any of its methods. */
  keepWithMembers(node: Numbered, by?: Numbered): void {
    this.keep(node, by);
    if (kindOf(node) === 'class') for (const member of this.#membersOf(node)) this.keep(member, by);
  }

  keepWithParent(node: Numbered): void {
    this.keep(node, this.nodes.parentOf(node));
  }

  /** Keeps all that a file offers. */
  keepWhole(file: Numbered, by?: Numbered): void {
    this.keep(this.#wholeOf(file), by);
  }

  /** With those that it inherits. */
  readonly #membersOf = memoized((heir: Numbered): Numbered[] => {
    const { nodes } = this;
    return [...offeredBy(this.#graph, [heir.id])]
      .flatMap((id) => nodes.byId.get(id) ?? [])
      .flatMap((owner) =>
        nodes.inFile(nodes.fileOf(owner)).filter((node) => nodes.parentOf(node) === owner),
      );
  });

  /** A stand-in for a file as a whole, which is live once anything uses the file so. */
  #wholeOf(file: Numbered): Numbered {
    const known = this.#wholes.get(file);
    if (known) return known;
    const whole = { ...file };
    this.#wholes.set(file, whole);
    for (const id of offeredBy(this.#graph, [file.id])) {
      const offered = this.nodes.byId.get(id);
      if (offered) this.keepWithMembers(offered, whole);
    }
    return whole;
  }

  #addUse(from: Numbered, to: Numbered, usage: Usage): void {
    const { kind, path, isBare, flags = 0 } = usage;
    if (kind === 'export' && to.symbol > 0) {
      this.exports.set(to, [...(this.exports.get(to) ?? []), usage]);
      return;
    }
    if (to.symbol === 0) this.imported.add(to);
    if (kind === 'overrides') this.standings.addOverride(from, to);
    if (kind === 'extends') this.standings.addBase(from, to);
    const takesAll =
      kind === 'import'
        ? isJavaScript(this.#graph, path) && (flags & GIVES_MODULE || isBare?.())
        : kind !== 'name' && kind !== 'export' && this.#graph.kindOf(path) === 'file';
    if (to.symbol === 0 && takesAll) this.keepWhole(to, from);
    else this.keep(to, from);
  }
}
