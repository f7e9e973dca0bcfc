import { memoized } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import { Flag } from '../facts/vocabulary.ts';
import type { FileView } from '../view/file-view.ts';
import type { Graph } from '../view/graph.ts';
import type { Usage } from '../view/usages.ts';
import type { FileSteps } from './file-steps.ts';
import { IMPLICIT, type Reached } from './model.ts';
import type { NamesakeSteps } from './namesake-steps.ts';
import { isApart, type Mode, type Subject } from './subject.ts';
import type { Walk } from './walk.ts';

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
    // A local gets out of its function only by being named there.
    const isLocal =
      kind !== 'method' && kind !== 'field' && isRun(view, view.symbols.parentOf(symbol));
    if (this.#mode === 'holders') {
      const isRunLoosely = bases.length > 0 || isLocal || this.#namesakes.has(subject);
      if (isRunLoosely || this.#isRunUnseen(subject, bases)) toOwner(false);
      return;
    }
    for (const base of bases) this.#toCallersOf(base, reached);
    if (!isLocal) this.#namesakes.from(subject, true);
    if (this.#isRunUnseen(subject, bases)) toOwner(true);
  }

  /** Whether the language or another package may run it, or must, since nothing else is seen to. */
  #isRunUnseen(
    { reached, view, symbol, kind, name, hasUsers }: Subject,
    bases: readonly string[],
  ): boolean {
    const isCalledFromOutside = [reached.id, ...bases].some(
      (id) => this.#graph.standsIn(id) && this.#basesOf(id).length === 0,
    );
    const isOpen =
      isCalledFromOutside ||
      IMPLICIT.test(name) ||
      view.symbols.has(symbol, Flag.getter) ||
      (kind !== 'method' && kind !== 'function');
    return isOpen || !(hasUsers || bases.some((id) => this.#graph.usagesOf(id).some(dispatches)));
  }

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
    const name =
      id
        .slice(path.length + 2)
        .split('.')
        .at(-2) ?? '';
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

function isRun({ symbols }: FileView, symbol: number): boolean {
  return symbol !== 0 && /^(?:function|method|test)$/.test(symbols.kindOf(symbol));
}

function dispatches({ kind, isSuper }: Usage): boolean {
  return (kind === 'call' || kind === 'reference') && !isSuper;
}
