import { Declared, Import, TermColumn, withoutArguments } from '../facts/facts.ts';
import {
  Flag,
  ImportFlag,
  isMemberOp,
  Kind,
  Op,
  Space,
  type Term,
  Use,
} from '../facts/vocabulary.ts';
import type { Evidence } from '../model.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { linkDefinition } from './link-definition.ts';
import type { LinkWriter } from './link-writer.ts';
import { Outcome } from './links.ts';
import { wholeOf } from './members.ts';
import { filesRunBy } from './packages.ts';
import {
  definitionsOf,
  distinctNodes,
  heldBy,
  searchOf,
  settled,
  targetsOf,
  unalias,
} from './targets.ts';
import { BUILTIN, MORE, type Target } from './values.ts';

/** The uses whose name is worth listing as unresolved. */
const MUST_RESOLVE = new Set<number>([
  Use.read,
  Use.readThrough,
  Use.extend,
  Use.implement,
  Use.importName,
  Use.export,
]);

/** A use in prose or in a command line. */
function isMention(use: number): boolean {
  return use === Use.document || use === Use.decide || use === Use.run || use === Use.verify;
}

/** Decides what links a site gets. Nearly all have one target, which the code is quickest for. */
export class SiteLinker {
  readonly #unit: Unit;
  readonly #evaluator: Evaluator;
  readonly #writer: LinkWriter;

  constructor(unit: Unit, evaluator: Evaluator, writer: LinkWriter) {
    this.#unit = unit;
    this.#evaluator = evaluator;
    this.#writer = writer;
  }

  link(use: number, term: Term, space: number): void {
    const op = this.#unit.facts.terms.get(term, TermColumn.op);
    const isCall = use === Use.call || use === Use.callOnLoad;
    if (isCall) this.#linkCall(term);
    else if (use === Use.define) linkDefinition(this.#unit, term, this.#evaluator, this.#writer);
    else if (use === Use.import && op !== Op.module) this.#linkOwnerOf(term);
    else if (op === Op.module && use !== Use.importWhole) this.#linkModule(use, term);
    else this.#linkName(use, term, space);
  }

  #linkModule(use: number, term: Term): void {
    const { facts, resolutions } = this.#unit;
    const index = facts.terms.get(term, TermColumn.a);
    const resolution = resolutions[index];
    const evidence = isMention(use) ? 'mention' : 'import';
    const isTentative = facts.imports.get(index, Import.flags) & ImportFlag.tentative;
    if (resolution?.kind === 'file') this.#writer.add(Outcome.found, resolution.path, evidence);
    else if (resolution?.kind === 'folders') this.#linkPackage(resolution.paths);
    else if (resolution?.kind === 'external')
      this.#writer.add(Outcome.external, resolution.id, evidence);
    else if (resolution?.kind === 'missing' && !isTentative)
      this.#writer.add(Outcome.unresolved, '');
  }

  /** To import a package is to import each of its files. */
  #linkPackage(folders: readonly string[]): void {
    for (const path of filesRunBy(this.#unit, folders, this.#evaluator))
      this.#writer.add(Outcome.found, path, 'import');
  }

  /** An import by a path of names is of the file, or the package, that the path leads into. */
  #linkOwnerOf(term: Term): void {
    const [target] = targetsOf(this.#unit, term, Space.namespace, this.#evaluator);
    if (!target) this.#writer.add(Outcome.unresolved, '');
    else if (target.is === 'outside') this.#writer.add(Outcome.external, target.id, 'import');
    else if (target.is === 'declaration' && target.unit !== this.#unit && !target.unit.isPrelude)
      this.#writer.add(Outcome.found, target.unit.path, 'import');
  }

  #linkName(use: number, term: Term, space: number): void {
    const named = targetsOf(this.#unit, term, space, this.#evaluator);
    const first = named[0];
    if (!first) {
      if (MUST_RESOLVE.has(use)) this.#writer.add(Outcome.unresolved, '');
    } else if (named.length > 1 || isModule(first) || isMention(use)) {
      this.#linkNames(use, term, space, named);
    } else if (first.is === 'declaration' && first.id !== '') {
      const runs = use === Use.invoke && isFunction(first);
      this.#writer.add(
        runs ? Outcome.runs : Outcome.found,
        first.id,
        this.#evidenceFor(term, space, first),
      );
    }
  }

  #linkNames(use: number, term: Term, space: number, named: readonly Target[]): void {
    const isImport = use === Use.importName || use === Use.export;
    const isSpelled =
      isMention(use) && this.#unit.facts.terms.get(term, TermColumn.op) === Op.member;
    const nodes = distinctNodes(
      named.flatMap((target) => this.#standsFor(target, isImport || isSpelled || use === Use.read)),
    );
    let evidence: Evidence = 'alternative';
    if (nodes.length <= 1 || isImport)
      evidence = isSpelled ? 'mention' : this.#evidenceFor(term, space, nodes[0]);
    for (const node of nodes) this.#writer.add(Outcome.found, node.id, evidence);
    if (named.includes(MORE)) this.#writer.add(Outcome.unresolved, '');
  }

  /** A module's name is what the module stands for, or else the module, if that is meant as a whole. */
  #standsFor(target: Target, isWhole: boolean): readonly Target[] {
    if (target.is !== 'declaration' || target.kind !== Kind.module) return [target];
    const whole = wholeOf(target, this.#evaluator);
    if (whole) return unalias(whole, Space.all, this.#evaluator);
    return isWhole ? [target] : [];
  }

  #linkCall(term: Term): void {
    const named = targetsOf(this.#unit, term, Space.value, this.#evaluator);
    const first = named[0];
    if (named.length > 1 || (first && (isModule(first) || isHolder(first))))
      this.#linkCalls(term, named);
    else if (first?.is === 'declaration' && first.id !== '') {
      this.#writer.add(Outcome.found, first.id, this.#evidenceFor(term, Space.value, first));
      if (!isFunction(first)) this.#linkCallOperator(term);
    } else if (first?.is === 'declaration' && first.has(Flag.implied)) {
      const meant = targetsOf(first.unit, first.value, Space.all, this.#evaluator);
      for (const { id } of distinctNodes(meant)) this.#writer.add(Outcome.behind, id, 'type');
    } else this.#linkLooseCall(term, named);
  }

  #linkCalls(term: Term, named: readonly Target[]): void {
    const writer = this.#writer;
    const defined = named.flatMap((target) => definitionsOf(target, this.#evaluator));
    const nodes = distinctNodes(defined).filter((node) => !isModule(node));
    if (nodes.length === 0) {
      this.#linkLooseCall(term, defined);
      return;
    }
    const evidence =
      nodes.length > 1 || defined.some(externalIdOf)
        ? 'alternative'
        : this.#evidenceFor(term, Space.value, nodes[0]);
    const holders = named.filter((each) => isHolder(each) && !defined.includes(each));
    for (const node of nodes) {
      writer.add(
        holders.length > 0 && !named.includes(node) ? Outcome.held : Outcome.found,
        node.id,
        evidence,
      );
      const behind = isHolder(node) ? distinctNodes(heldBy(node, this.#evaluator)) : [];
      for (const { id } of behind) writer.add(Outcome.behind, id, evidence);
    }
    for (const { id } of distinctNodes(holders)) writer.add(Outcome.holder, id, evidence);
    // A constant that holds a member of something unknown may hold any function of its name.
    const holdsUnknown = nodes.some(
      (node) => isHolder(node) && heldBy(node, this.#evaluator).length === 0,
    );
    if (holdsUnknown || defined.includes(MORE)) writer.add(Outcome.unresolved, '');
  }

  #linkLooseCall(term: Term, targets: readonly Target[]): void {
    const id = targets[0] && externalIdOf(targets[0]);
    if (id && targets.every(externalIdOf)) this.#writer.add(Outcome.external, id);
    else if (!this.#linkCallOperator(term))
      this.#writer.add(Outcome.unresolved, importedName(this.#unit, term));
  }

  /** Calling an instance runs a method of its class. False if there is none. */
  #linkCallOperator(term: Term): boolean {
    const { rules } = this.#unit;
    const value = rules.constructsByCall
      ? this.#evaluator.valueOf(this.#unit, term, Space.value)
      : undefined;
    if (value?.is !== 'instance' && value?.is !== 'variable') return false;
    const hits = this.#evaluator.lookUp(value, {
      name: rules.callName,
      space: Space.value,
      unit: this.#unit,
    });
    const nodes = distinctNodes(hits[0]?.targets ?? []);
    for (const { id } of nodes) this.#writer.add(Outcome.behind, id, 'type');
    return nodes.length > 0;
  }

  #evidenceFor(written: Term, space: number, node: Declaration | undefined): Evidence {
    const unit = this.#unit;
    const { terms } = unit.facts;
    let term = withoutArguments(unit.facts, written);
    while (terms.get(term, TermColumn.op) === Op.fallback)
      term = settled(unit, term, space, this.#evaluator);
    if (!isMemberOp(terms.get(term, TermColumn.op)))
      return node?.unit === unit ? 'scope' : 'import';
    const [receiver] = searchOf(unit, term, space, this.#evaluator);
    const owner = receiver?.is === 'instance' ? receiver.of.kind : undefined;
    return owner === Kind.module || owner === Kind.namespace || receiver?.is === 'folders'
      ? 'import'
      : 'type';
  }
}

/** The name that an alias imports, if that is not its own. */
function importedName({ facts }: Unit, written: Term): string {
  const { terms, declarations } = facts;
  const term = withoutArguments(facts, written);
  if (terms.get(term, TermColumn.op) !== Op.declared) return '';
  const alias = terms.get(term, TermColumn.a);
  const value = declarations.get(alias, Declared.value);
  const isImport =
    declarations.get(alias, Declared.kind) === Kind.alias &&
    isMemberOp(terms.get(value, TermColumn.op));
  const name = isImport ? facts.name(terms.get(value, TermColumn.b)) : '';
  return name === 'default' || name === facts.name(declarations.get(alias, Declared.name))
    ? ''
    : name;
}

function isFunction({ kind }: Declaration): boolean {
  return kind === Kind.function || kind === Kind.method || kind === Kind.class;
}

function isModule(target: Target): boolean {
  return target.is === 'declaration' && target.kind === Kind.module;
}

function isHolder(target: Target): boolean {
  return target.is === 'declaration' && target.has(Flag.forwards);
}

function externalIdOf(target: Target): string | undefined {
  if (target.is === 'outside') return target.id;
  return target.is === 'declaration' && target.unit.isPrelude ? BUILTIN.id : undefined;
}
