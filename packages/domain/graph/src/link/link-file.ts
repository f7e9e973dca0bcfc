import { Import, Site, SPACE_SHIFT, TermColumn, USE_MASK } from '../facts/facts.ts';
import { Rows } from '../facts/rows.ts';
import { Flag, ImportFlag, Kind, Op, Space, type Term, Use } from '../facts/vocabulary.ts';
import { EVIDENCE, type Evidence } from '../model.ts';
import { linksTo, mentions } from '../view/postings.ts';
import { directBasesOf } from './ancestry.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import type { Key } from './keys.ts';
import { EVIDENCE_SHIFT, Link, Outcome, packLinks } from './links.ts';
import { inheritedMembers, ownMembers, wholeOf } from './members.ts';
import { definitionsOf, heldBy, receiverOf, unalias } from './targets.ts';
import { BUILTIN, type Target } from './values.ts';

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

const CODE_BY_EVIDENCE = Object.fromEntries(
  EVIDENCE.map((evidence, position) => [evidence, position << EVIDENCE_SHIFT]),
) as Record<Evidence, number>;

const rows = new Rows(Link.width);

/** Finds where each site of one file leads. */
export class FileLinker {
  readonly #unit: Unit;
  readonly #evaluator: Evaluator;
  readonly #targets = new Map([['', 0]]);
  readonly #unresolved: Key[] = [];
  readonly #tally: Tally = { resolvedCalls: 0, externalCalls: 0, missingImports: 0 };
  #site = 0;

  constructor(unit: Unit, evaluator: Evaluator) {
    this.#unit = unit;
    this.#evaluator = evaluator;
  }

  link(): LinkedFile {
    const { facts, resolutions } = this.#unit;
    rows.clear();
    for (this.#site = 0; this.#site < facts.sites.count; this.#site++) {
      const use = facts.sites.get(this.#site, Site.use);
      const term = facts.sites.get(this.#site, Site.term);
      try {
        this.#linkSite(use & USE_MASK, term, use >> SPACE_SHIFT);
      } catch (error) {
        // Too long a chain, for the linker or for the stack.
        if (!(error instanceof RangeError)) throw error;
        this.#evaluator.cells.recover();
        this.#linkSite(use & USE_MASK, 0, Space.value);
      }
    }
    const targets = [...this.#targets.keys()];
    return {
      links: packLinks(rows, targets, resolutions),
      tally: this.#tally,
      targets: targets.slice(1).map(linksTo),
      unresolved: this.#unresolved,
    };
  }

  #linkSite(use: number, term: Term, space: number): void {
    if (use === Use.define) this.#linkOverrides(term);
    else if (this.#opOf(term) === Op.module && use !== Use.importWhole) this.#linkModule(use, term);
    else if (use === Use.call || use === Use.callOnLoad) this.#linkCall(term);
    else this.#linkName(use, term, space);
  }

  #linkModule(use: number, term: Term): void {
    const { facts, resolutions } = this.#unit;
    const index = facts.terms.get(term, TermColumn.a);
    const resolution = resolutions[index];
    const evidence = use >= Use.document ? 'mention' : 'import';
    if (resolution?.kind === 'file') this.#add(Outcome.found, resolution.path, evidence);
    else if (resolution?.kind === 'external') this.#add(Outcome.external, resolution.id, evidence);
    else if (
      resolution?.kind === 'missing' &&
      !(facts.imports.get(index, Import.flags) & ImportFlag.tentative)
    ) {
      if (use === Use.import) this.#tally.missingImports++;
      this.#add(Outcome.unresolved, '');
    }
  }

  #linkName(use: number, term: Term, space: number): void {
    const named = this.#evaluator.targetsOf(this.#unit, term, space);
    const isImport = use === Use.importName || use === Use.export;
    const isMention = use >= Use.document && this.#opOf(term) === Op.member;
    const nodes = distinctNodes(
      named.flatMap((target) => this.#standsFor(target, isImport || isMention)),
    );
    let evidence: Evidence = 'alternative';
    if (nodes.length <= 1 || isImport)
      evidence = isMention ? 'mention' : this.#evidenceFor(term, space, nodes[0]);
    for (const node of nodes) this.#add(Outcome.found, node.id, evidence);
    const isWanted = use !== Use.mayRead && use !== Use.fulfil && use < Use.importWhole;
    if (named.length === 0 && isWanted) this.#add(Outcome.unresolved, '');
  }

  /** A module's name in an import is the module. Elsewhere it is only what the module stands for. */
  #standsFor(target: Target, isImport: boolean): readonly Target[] {
    if (target.is !== 'declaration' || target.kind !== Kind.module) return [target];
    const whole = wholeOf(target, this.#evaluator);
    if (whole) return unalias(whole, Space.all, this.#evaluator);
    return isImport ? [target] : [];
  }

  #linkCall(term: Term): void {
    const named = this.#evaluator.targetsOf(this.#unit, term, Space.value);
    const defined =
      named.length === 1
        ? definitionsOf(named[0] as Target, this.#evaluator)
        : named.flatMap((target) => definitionsOf(target, this.#evaluator));
    const nodes = distinctNodes(defined).filter(({ kind }) => kind !== Kind.module);
    if (nodes.length === 0) {
      this.#linkLooseCall(defined);
      return;
    }
    this.#tally.resolvedCalls++;
    const evidence =
      nodes.length > 1 ? 'alternative' : this.#evidenceFor(term, Space.value, nodes[0]);
    const isDirect = nodes.length === 1 && nodes[0] === named[0];
    const holders = isDirect
      ? []
      : named.filter((each) => isHolder(each) && !defined.includes(each));
    for (const node of nodes) {
      const isHeld = holders.length > 0 && !named.includes(node);
      this.#add(isHeld ? Outcome.held : Outcome.found, node.id, evidence);
      if (!node.has(Flag.forwards)) continue;
      for (const { id } of distinctNodes(heldBy(node, this.#evaluator)))
        this.#add(Outcome.behind, id, evidence);
    }
    for (const holder of distinctNodes(holders)) this.#add(Outcome.holder, holder.id, evidence);
  }

  #linkLooseCall(targets: readonly Target[]): void {
    const ids = targets.map(externalIdOf);
    if (ids[0] && ids.every(Boolean)) {
      this.#tally.externalCalls++;
      this.#add(Outcome.external, ids[0]);
      return;
    }
    const { facts } = this.#unit;
    this.#unresolved.push(mentions(facts.name(facts.sites.get(this.#site, Site.name))));
    this.#add(Outcome.unresolved, '');
  }

  /** Links a member to the nearest one of its name in each base of its class or interface. */
  #linkOverrides(term: Term): void {
    if (term === 0) return;
    const { facts, rules } = this.#unit;
    const member = this.#unit.declaration(facts.terms.get(term, TermColumn.a));
    const { name, parent, flags } = member;
    if (!parent?.isClassLike() || parent.bases === 0 || !member.has(Flag.member)) return;
    if (name === rules.constructorName) return;
    const evaluator = this.#evaluator;
    const space = flags & (Space.value | Space.static);
    const above = directBasesOf(parent, evaluator).flatMap((base) => {
      if (base.is === 'outside') return [];
      const own = ownMembers(base.of, name, space, evaluator);
      return own.length > 0 ? own : inheritedMembers(base.of, name, space, evaluator).targets;
    });
    for (const node of distinctNodes(above)) {
      const isPromise = node.parent?.kind !== Kind.class && parent.kind === Kind.class;
      this.#add(isPromise ? Outcome.implements : Outcome.overrides, node.id, 'type');
    }
  }

  #evidenceFor(term: Term, space: number, node: Declaration | undefined): Evidence {
    const unit = this.#unit;
    if (this.#opOf(term) !== Op.member) return node?.unit === unit ? 'scope' : 'import';
    const receiver = receiverOf(
      unit,
      unit.facts.terms.get(term, TermColumn.a),
      space,
      this.#evaluator,
    );
    const owner = receiver?.is === 'instance' ? receiver.of.kind : undefined;
    const isModule =
      owner === Kind.module || owner === Kind.namespace || receiver?.is === 'folders';
    return isModule ? 'import' : 'type';
  }

  #opOf(term: Term): number {
    return this.#unit.facts.terms.get(term, TermColumn.op);
  }

  #add(outcome: Outcome, id: string, evidence: Evidence = 'scope'): void {
    let target = this.#targets.get(id);
    if (target === undefined) {
      target = this.#targets.size;
      this.#targets.set(id, target);
    }
    rows.add(this.#site, outcome | CODE_BY_EVIDENCE[evidence], target);
  }
}

function distinctNodes(targets: readonly Target[]): Declaration[] {
  const nodes: Declaration[] = [];
  for (const target of targets) {
    if (target.is !== 'declaration' || target.id === '') continue;
    if (!nodes.some((node) => node.id === target.id)) nodes.push(target);
  }
  return nodes;
}

function isHolder(target: Target): boolean {
  return target.is === 'declaration' && target.has(Flag.forwards);
}

function externalIdOf(target: Target): string | undefined {
  if (target.is === 'outside') return target.id;
  return target.is === 'declaration' && target.unit.isPrelude ? BUILTIN.id : undefined;
}
