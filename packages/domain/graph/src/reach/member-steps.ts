import { memoized } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import { PASSIVE_DECORATORS } from '../decorators.ts';
import { Flag, Space } from '../facts/vocabulary.ts';
import { qualifiedNameIn } from '../model.ts';
import type { FileView } from '../view/file-view.ts';
import type { Graph } from '../view/graph.ts';
import type { Usage } from '../view/usages.ts';
import type { FileSteps } from './file-steps.ts';
import { IMPLICIT, type Reached } from './model.ts';
import type { NamesakeSteps } from './namesake-steps.ts';
import { isApart, type Mode, type Subject } from './subject.ts';
import type { Walk } from './walk.ts';

const PASSIVE = new RegExp(`^(?:${PASSIVE_DECORATORS})$`);

/** Where a change goes from a member, beyond its own users: to the callers of its bases, and to its owner. */
export class MemberSteps {
  readonly #graph: Graph;
  readonly #walk: Walk;
  readonly #files: FileSteps;
  readonly #namesakes: NamesakeSteps;
  readonly #mode: Mode;
  readonly #bases = new Set<string>();
  readonly #isApart = memoized(isApart);

  constructor(graph: Graph, walk: Walk, files: FileSteps, namesakes: NamesakeSteps, mode: Mode) {
    this.#graph = graph;
    this.#walk = walk;
    this.#files = files;
    this.#namesakes = namesakes;
    this.#mode = mode;
  }

  from(subject: Subject, owner: string): void {
    const { reached, view, symbol, kind, name } = subject;
    const walk = this.#walk;
    const rules = this.#graph.rulesOf(reached.path);
    const toOwner = (isPossible: boolean): void =>
      walk.step(reached, owner, this.#graph.pathOf(owner) as string, {
        how: 'contains',
        isPossible,
      });
    if (this.#isApart(reached.path) || (name === rules?.constructorName && !rules.hasOverloads)) {
      toOwner(false);
      return;
    }
    const bases = this.#basesAbove(reached.id);
    const isRunUnseen = (): boolean => this.#isRunUnseen(subject, owner, bases);
    if (this.#mode === 'holders') {
      if (!isRunOnlyByName(subject) || this.#namesakes.has(subject) || isRunUnseen())
        toOwner(false);
      return;
    }
    for (const base of bases) this.#toCallersOf(base, reached);
    // A local gets out of its function only by being named there.
    const isLocal =
      kind !== 'method' && kind !== 'field' && isRun(view, view.symbols.parentOf(symbol));
    if (!isLocal) this.#namesakes.from(subject, true);
    if (isRunUnseen()) toOwner(true);
  }

  /** Whether the language, a framework or another package may run it, or must, since nothing else is seen to. */
  #isRunUnseen(subject: Subject, owner: string, bases: readonly string[]): boolean {
    const { reached, view, symbol, kind, name, hasUsers } = subject;
    const graph = this.#graph;
    const isCalledFromOutside = [reached.id, ...bases].some(
      (id) => graph.standsIn(id) && this.#basesOf(id).length === 0,
    );
    const isOpen =
      isCalledFromOutside ||
      IMPLICIT.test(name) ||
      name === graph.rulesOf(reached.path)?.constructorName ||
      view.symbols.has(symbol, Flag.getter) ||
      (kind !== 'method' && kind !== 'function') ||
      this.#isHandedOver(subject) ||
      this.#isTable(owner);
    return isOpen || !(hasUsers || bases.some((id) => graph.usagesOf(id).some(dispatches)));
  }

  /** By a decorator or an annotation. Rust's attributes are for the compiler. */
  #isHandedOver({ reached, view, symbol }: Subject): boolean {
    const names = view.symbols.decoratorNamesOf(symbol);
    return (
      names.some((name) => !PASSIVE.test(name)) && !this.#graph.rulesOf(reached.path)?.declaredAs
    );
  }

  /** Whether it is an object that some code takes as a whole, and so may look any member up in. */
  readonly #isTable = memoized(
    (id: string) =>
      /^(?:constant|variable)$/.test(this.#graph.kindOf(id)) &&
      this.#graph.usagesOf(id).some(({ kind, isThrough }) => kind === 'reference' && !isThrough),
  );

  /** Many methods may lie below one, whose callers need to be reached only once. */
  #toCallersOf(base: string, via: Reached): void {
    if (this.#bases.has(base)) return;
    this.#bases.add(base);
    const usages = this.#graph.usagesOf(base);
    const hasRivals =
      usages.filter(({ kind, path }) => kind === 'overrides' && !this.#isApart(path)).length > 1;
    for (const usage of usages.filter(dispatches))
      this.#files.toUser(via, usage, { how: 'dispatches', isLoose: true, hasRivals });
  }

  #basesAbove(id: string): string[] {
    const bases = new Set(this.#basesOf(id));
    for (const base of bases) for (const next of this.#basesOf(base)) bases.add(next);
    return [...bases];
  }

  #basesOf(id: string): readonly string[] {
    const { view, symbol = 0 } = this.#graph.locate(id) ?? {};
    return view?.usages().basesOf(symbol) ?? [];
  }

  /** What it is a member of, or lies in. A namespace only names its members. */
  ownerOf({ reached: { id, path }, view: { symbols }, symbol, kind }: Subject): string | undefined {
    const parent = symbols.parentOf(symbol);
    if (parent !== 0 && symbols.kindOf(parent) !== 'namespace') return symbols.idOf(parent);
    if (kind !== 'method' || !this.#graph.rulesOf(path)?.extensions) return undefined;
    // Its type is in another file, or in another package, in which case it stands alone.
    const name = qualifiedNameIn(id, path).split('.').at(-2) ?? '';
    return this.#typesNamed(name).find(
      (type) => this.#homeOf(type.path ?? '') === this.#homeOf(path),
    )?.id;
  }

  readonly #typesNamed = memoized((name: string) =>
    this.#graph.named(name).filter(({ kind }) => /^(?:class|enum|type)$/.test(kind)),
  );

  /** The files in which a type may be given methods have the same. */
  readonly #homeOf = memoized((path: string) =>
    this.#graph.rulesOf(path)?.extensions === 'in its folder'
      ? folderOf(path)
      : this.#graph.packagesOf(path)[0],
  );
}

/** A static or a private method, which no holder of an instance can run through a shape or a base. */
function isRunOnlyByName({ view: { symbols }, symbol, kind }: Subject): boolean {
  const isStatic = symbols.has(symbol, Space.static) && !symbols.has(symbol, Space.value);
  return kind === 'method' && (isStatic || symbols.has(symbol, Flag.sealed));
}

function isRun({ symbols }: FileView, symbol: number): boolean {
  return symbol !== 0 && /^(?:function|method|test)$/.test(symbols.kindOf(symbol));
}

function dispatches({ kind, isSuper }: Usage): boolean {
  return (kind === 'call' || kind === 'reference') && !isSuper;
}
