import { memoized } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import { placeOf } from '@codegenie/formats/place';
import { isTestCode } from '@codegenie/formats/test-names';
import { quoteKeyOf, wordKeyOf } from '../facts/quotes.ts';
import { Flag } from '../facts/vocabulary.ts';
import type { NodeKind } from '../model.ts';
import type { FileView } from '../view/file-view.ts';
import type { Graph } from '../view/graph.ts';
import type { Usage } from '../view/usages.ts';
import type { FileSteps } from './file-steps.ts';
import { type How, IMPLICIT, type Reached } from './model.ts';
import { moduleNamesOf } from './naming.ts';
import type { Walk } from './walk.ts';

/**
 * `calls` follows what can run a symbol, and takes any call that might. `holders` follows what can get
 * hold of it, and takes whoever has a class to have all its members. Each errs on the safe side.
 */
export type Mode = 'calls' | 'holders';

/** A reached symbol, with what the rules ask about it. */
interface Subject {
  readonly reached: Reached;
  readonly view: FileView;
  readonly symbol: number;
  readonly kind: NodeKind;
  readonly name: string;
  hasUsers: boolean;
  hasProductUsers: boolean;
}

const HOW_BY_KIND: Partial<Record<Usage['kind'], How>> = {
  call: 'calls',
  reference: 'references',
  type: 'references',
  extends: 'extends',
};

/** Where a change goes from a symbol. */
export class SymbolSteps {
  /** Those that only a framework can run, in a language where no import leads to them. */
  readonly unseen: Reached[] = [];
  readonly #graph: Graph;
  readonly #walk: Walk;
  readonly #files: FileSteps;
  readonly #mode: Mode;
  readonly #bases = new Set<string>();
  readonly #names = new Set<string>();

  constructor(graph: Graph, walk: Walk, files: FileSteps, mode: Mode) {
    this.#graph = graph;
    this.#walk = walk;
    this.#files = files;
    this.#mode = mode;
  }

  from(reached: Reached): void {
    const { view, symbol = 0 } = this.#graph.locate(reached.id) ?? {};
    if (!view) return;
    const kind = view.symbols.kindOf(symbol);
    const name = view.symbols.facts.nameOfSymbol(symbol);
    // A string in a type runs nothing.
    if (reached.how === 'names' && isErased(view, symbol, this.#graph)) return;
    const subject = { reached, view, symbol, kind, name, hasUsers: false, hasProductUsers: false };
    const owner = this.#ownerOf(subject);
    for (const usage of this.#graph.usagesOf(reached.id)) this.#toUser(subject, usage);
    if (kind === 'test') this.#fromTest(subject, owner);
    else if (owner === undefined) this.#fromTopLevel(subject);
    else this.#fromMember(subject, owner);
  }

  #toUser(subject: Subject, usage: Usage): void {
    const { reached } = subject;
    const { kind, path, from } = usage;
    if (kind === 'export' || (kind === 'name' && this.#files.loading.passesImportsOn(path)))
      this.#files.asModule(reached, path);
    if (kind === 'overrides' && !reached.via && reached.seed.isReshaped)
      this.#files.toUser(reached, usage, { how: 'overrides' });
    const how = HOW_BY_KIND[kind];
    if (!how || from === reached.id) return;
    if (
      kind === 'type' &&
      this.#graph.rulesOf(path)?.erasesTypes &&
      !usage.isDecorated &&
      !isShape(subject)
    )
      return;
    subject.hasUsers = true;
    subject.hasProductUsers ||= !this.#isTestCode(path);
    this.#files.toUser(reached, usage, { how });
  }

  /** A test also runs in each class that inherits it, and wherever the function around it is called. */
  #fromTest({ reached }: Subject, owner: string | undefined): void {
    if (owner === undefined) return;
    if (this.#graph.end(owner).kind === 'function')
      this.#walk.step(reached, owner, reached.path, { how: 'contains' });
    for (const usage of this.#graph.usagesOf(owner))
      if (usage.kind === 'extends') this.#files.toUser(reached, usage, { how: 'extends' });
  }

  #fromMember(subject: Subject, owner: string): void {
    const { reached, view, symbol, kind, name } = subject;
    const walk = this.#walk;
    const rules = this.#graph.rulesOf(reached.path);
    const toOwner = (isPossible: boolean): void =>
      walk.step(reached, owner, this.#graph.pathOf(owner) as string, {
        how: 'contains',
        isPossible,
      });
    if (
      this.#mode === 'holders' ||
      this.#isApart(reached.path) ||
      (name === rules?.constructorName && !rules.hasOverloads)
    ) {
      toOwner(false);
      return;
    }
    const bases = this.#basesAbove(reached.id);
    for (const base of bases) this.#toCallersOf(base, reached);
    // A local gets out of its function only by being named there.
    const isLocal =
      kind !== 'method' && kind !== 'field' && isRun(view, view.symbols.parentOf(symbol));
    if (!isLocal) this.#toNamesakes(subject, true);
    const isCalledFromOutside = [reached.id, ...bases].some(
      (id) => this.#graph.standsIn(id) && this.#basesOf(id).length === 0,
    );
    const isOpen =
      isCalledFromOutside ||
      IMPLICIT.test(name) ||
      view.symbols.has(symbol, Flag.getter) ||
      (kind !== 'method' && kind !== 'function');
    const isUsed =
      subject.hasUsers || bases.some((id) => this.#graph.usagesOf(id).some(dispatches));
    if (isOpen || !isUsed) toOwner(true);
  }

  /** Many methods may lie below one, whose callers need to be reached only once. */
  #toCallersOf(base: string, via: Reached): void {
    if (this.#bases.has(base)) return;
    this.#bases.add(base);
    for (const usage of this.#graph.usagesOf(base).filter(dispatches))
      this.#files.toUser(via, usage, { how: 'dispatches', isLoose: true });
  }

  /** Once for each name, since the first way to them is the best. */
  #toNamesakes({ reached, name }: Subject, isMember: boolean): void {
    const key = `${isMember} ${name}`;
    if (this.#names.has(key)) return;
    this.#names.add(key);
    this.#walk.possibly(reached.distance, () => {
      const follow = (usages: readonly Usage[], how: How): void => {
        for (const usage of usages)
          this.#files.toUser(reached, usage, { how, isPossible: true, isLoose: true });
      };
      follow(this.#graph.namesakesOf(name), 'namesake');
      if (isMember) follow(this.#graph.quotesOf(wordKeyOf(name)), 'names');
    });
  }

  #fromTopLevel(subject: Subject): void {
    const { reached, view, symbol, name } = subject;
    const { path } = reached;
    const files = this.#files;
    if (this.#mode === 'calls' && !reached.via && !this.#isApart(path))
      this.#toNamesakes(subject, false);
    if (view.symbols.isExported(symbol)) files.asModule(reached, path);
    const keys = [
      quoteKeyOf(name, this.#moduleNameOf(path)),
      ...(view.symbols.has(symbol, Flag.provider) ? [wordKeyOf(name)] : []),
    ];
    for (const usage of keys.flatMap(this.#graph.quotesOf)) {
      subject.hasUsers = true;
      files.toNamer(reached, path, usage);
    }
    this.#fromUnused(subject);
  }

  /** What nothing uses may still be run: as an entry point, or by what its decorator or its base registers it with. */
  #fromUnused({ reached, view, symbol, kind, name, hasUsers, hasProductUsers }: Subject): void {
    const { path } = reached;
    const isDecorated = view.symbols.isDecorated(symbol);
    if (hasUsers && (hasProductUsers || !isDecorated || view.symbols.has(symbol, Flag.provider)))
      return;
    const { loading } = this.#files;
    const bases = kind === 'class' ? view.usages().ancestorsOf(symbol) : [];
    if (this.#mode === 'holders')
      for (const base of bases)
        this.#walk.step(reached, base, this.#graph.pathOf(base) as string, { how: 'contains' });
    const isRegistered =
      isDecorated ||
      bases.length > 0 ||
      kind === 'route' ||
      name === 'init' ||
      name === '_' ||
      this.#isTestCode(path);
    if (name === 'main' && !loading.isValue(path)) this.#files.asProgram(reached, path);
    if (!loading.runsCode(path))
      this.#noteUnseen(reached, name === 'main', isDecorated || kind === 'route');
    else if (isRegistered)
      this.#walk.step(reached, path, path, { how: 'contains', isPossible: true });
  }

  /** Where files share a package, an annotation is what a framework looks for. Elsewhere it is for the compiler. */
  #noteUnseen(reached: Reached, isMain: boolean, isAnnotated: boolean): void {
    if (isMain || (isAnnotated && this.#graph.rulesOf(reached.path)?.packages))
      this.unseen.push(reached);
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
  #ownerOf({
    reached: { id, path },
    view: { symbols },
    symbol,
    kind,
  }: Subject): string | undefined {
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

  /** Product code does not know the names of what is in tests and examples. */
  readonly #isApart = memoized(
    (path: string) => isTestCode(path) || /^(?:example|benchmark|docs)$/.test(placeOf(path) ?? ''),
  );

  readonly #isTestCode = memoized(isTestCode);

  readonly #moduleNameOf = memoized((path: string) => moduleNamesOf(path)[0]);
}

function isErased({ symbols }: FileView, symbol: number, graph: Graph): boolean {
  const isType = (each: number): boolean =>
    each !== 0 && /^(?:interface|type)$/.test(symbols.kindOf(each));
  return (
    graph.rulesOf(symbols.path)?.erasesTypes === true &&
    (isType(symbol) || isType(symbols.parentOf(symbol)))
  );
}

function isRun({ symbols }: FileView, symbol: number): boolean {
  return symbol !== 0 && /^(?:function|method|test)$/.test(symbols.kindOf(symbol));
}

function dispatches({ kind, isSuper }: Usage): boolean {
  return (kind === 'call' || kind === 'reference') && !isSuper;
}

/** Whether what has changed may be its type, and not only what it does. */
function isShape({ reached, kind }: Subject): boolean {
  return !reached.via || kind === 'interface' || kind === 'type';
}
