import { groupBy, lazy, memoized } from '@codegenie/contracts';
import { Site, USE_MASK } from '../../facts/facts.ts';
import { Flag, Use } from '../../facts/vocabulary.ts';
import type { Graph } from '../../view/graph.ts';
import { type AllNodes, kindOf, type Numbered, ownNameOf } from '../all-nodes.ts';
import { isJavaScript, isRunByLanguage } from './conventions.ts';

/**
 * What it takes for a symbol to be live. An `item` has to be used. A `member` has to be named
 * anywhere at all, since a receiver's type may be other than it seems. A `part` lives with its parent.
 */
export type Standing = 'item' | 'member' | 'part';

const ITEMS = /^(?:function|class|interface|type|enum|constant|variable)$/;
const HAS_BASES = /\b(?:extends|implements)\b|^class \w+\([^)]/;

export class Standings {
  readonly #graph: Graph;
  readonly #nodes: AllNodes;
  readonly #isInLibrary: (path: string) => boolean;
  /** The members that override or are overridden. */
  readonly #tied = new Set<Numbered>();
  readonly #bases: { heir: Numbered; base: Numbered }[] = [];

  constructor(graph: Graph, nodes: AllNodes, isInLibrary: (path: string) => boolean) {
    this.#graph = graph;
    this.#nodes = nodes;
    this.#isInLibrary = isInLibrary;
  }

  addOverride(member: Numbered, base: Numbered): void {
    this.#tied.add(member).add(base);
  }

  addBase(heir: Numbered, base: Numbered): void {
    this.#bases.push({ heir, base });
  }

  /** Good once every override and base is added. */
  of(node: Numbered): Standing {
    if (isRunByLanguage(ownNameOf(node)) || this.#tied.has(node)) return 'part';
    if (kindOf(node) === 'method') return this.#isPlainMethod(node) ? 'member' : 'part';
    const parent = this.#nodes.parentOf(node);
    const rules = this.#graph.rulesOf(node.view.symbols.path);
    if (
      rules?.hasOverloads &&
      kindOf(node) === 'constant' &&
      node.view.symbols.has(node.symbol, Flag.private)
    )
      return 'member';
    const isInModule = parent.symbol === 0 || (kindOf(parent) === 'namespace' && rules?.declaredAs);
    // Such a class may be found by its base, as a model or a servlet is.
    const isFoundByBase =
      !isJavaScript(this.#graph, node.view.symbols.path) && this.#framed().has(node);
    // An `impl` for a type from another file leaves its items with no parent.
    const isOfType =
      node.view.symbols.facts.qualifiedName(node.symbol).includes('.') && parent.symbol === 0;
    return isInModule && !isOfType && ITEMS.test(kindOf(node)) && !isFoundByBase ? 'item' : 'part';
  }

  hasBase(node: Numbered): boolean {
    return this.#basesByHeir().has(node);
  }

  /** Whether only the repository's own code could call it. */
  #isPlainMethod(node: Numbered): boolean {
    const { symbols } = node.view;
    const rules = this.#graph.rulesOf(symbols.path);
    const parent = this.#nodes.parentOf(node);
    const isOfType =
      parent.symbol === 0 ? rules?.extensions : /^(?:class|enum)$/.test(kindOf(parent));
    if (!isOfType || symbols.has(node.symbol, Flag.standsIn)) return false;
    if (this.#promised().has(ownNameOf(node))) return false;
    const isHidden = symbols.has(node.symbol, Flag.private | Flag.internal);
    // A library may hand out a value of a type that it does not offer by name.
    if (!isHidden && (rules?.implementsByShape || this.#isInLibrary(symbols.path))) return false;
    if (rules?.extensions) return true;
    if (symbols.has(node.symbol, Flag.sealed)) return true;
    const isAccessor = rules?.hasOverloads && /^(?:get|set|is)[A-Z]/.test(ownNameOf(node));
    return !isAccessor && !this.#framed().has(parent) && !symbols.isDecorated(parent.symbol);
  }

  /** The names that interfaces ask for, which a type may have to have without saying so. */
  readonly #promised = lazy(() => {
    const nodes = this.#nodes;
    const members = nodes.list.filter((node) => kindOf(nodes.parentOf(node)) === 'interface');
    return new Set(members.map(ownNameOf));
  });

  readonly #basesByHeir = lazy(() => groupBy(this.#bases, ({ heir }) => heir));

  /** The classes that have a base from elsewhere, with their heirs, and all that these inherit from. */
  readonly #framed = lazy(() => {
    const classes = this.#nodes.list.filter((node) => /^(?:class|interface)$/.test(kindOf(node)));
    const framed = new Set(classes.filter((node) => this.#hasOutsideBase(node)));
    const heirs = groupBy(this.#bases, ({ base }) => base);
    for (const node of framed) for (const { heir } of heirs.get(node) ?? []) framed.add(heir);
    for (const node of framed)
      for (const { base } of this.#basesByHeir().get(node) ?? []) framed.add(base);
    return framed;
  });

  #hasOutsideBase(node: Numbered): boolean {
    const known = this.#basesByHeir().get(node)?.length ?? 0;
    const { bases, imported } = this.#written(this.#nodes.fileOf(node));
    // It may only stand in for an import that fails.
    if (imported.has(ownNameOf(node))) return true;
    const written = bases.get(node.symbol) ?? 0;
    const { signature } = node.view.symbols.facts.proseOf(node.symbol);
    return known < written || (known === 0 && HAS_BASES.test(signature.replace(/<.*>/s, '')));
  }

  /** How many bases each symbol of a file names, and the names that the file imports. */
  readonly #written = memoized(({ view: { symbols } }: Numbered) => {
    const { sites } = symbols.facts;
    const bases = new Map<number, number>();
    const imported = new Set<string>();
    for (let site = 0; site < sites.count; site++) {
      const [use, owner] = [sites.get(site, Site.use) & USE_MASK, sites.get(site, Site.owner)];
      if (use === Use.extend || use === Use.implement)
        bases.set(owner, (bases.get(owner) ?? 0) + 1);
      if (use === Use.importName) imported.add(symbols.facts.name(sites.get(site, Site.name)));
    }
    return { bases, imported };
  });
}
