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
import type { How, Reached } from './model.ts';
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

/** The language itself runs these, with no call in the text. */
const IMPLICIT = /^__\w+__$|^\[|^(?:toString|toJSON|valueOf|then)$/;

/** Where a change goes from a symbol. */
export class SymbolSteps {
  /** Those that only a framework can run, in a language where no import leads to them. */
  readonly unseen: Reached[] = [];
  readonly #graph: Graph;
  readonly #walk: Walk;
  readonly #files: FileSteps;
  readonly #mode: Mode;
  readonly #bases = new Map<string, { hasUsers: boolean }>();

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
    const subject = { reached, view, symbol, kind, name, hasUsers: false, hasProductUsers: false };
    const owner = this.#ownerOf(subject);
    this.#walk.onUse(reached.id, (usage) => this.#toUser(subject, usage));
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
    subject.hasProductUsers ||= !isTestCode(path);
    this.#files.toUser(reached, usage, { how });
  }

  /** A test also runs in each class that inherits it, and wherever the function around it is called. */
  #fromTest({ reached }: Subject, owner: string | undefined): void {
    if (owner === undefined) return;
    if (this.#graph.end(owner).kind === 'function')
      this.#walk.step(reached, owner, reached.path, { how: 'contains' });
    this.#walk.onUse(owner, (usage) => {
      if (usage.kind === 'extends') this.#files.toUser(reached, usage, { how: 'extends' });
    });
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
      isApart(reached.path) ||
      (name === rules?.constructorName && !rules.hasOverloads)
    ) {
      toOwner(false);
      return;
    }
    const bases = this.#throughBases(subject);
    this.#toNamesakes(subject, true);
    const isCalledFromOutside = [reached.id, ...bases.keys()].some(
      (id) => this.#graph.standsIn(id) && this.#basesOf(id).length === 0,
    );
    const isOpen =
      isCalledFromOutside ||
      IMPLICIT.test(name) ||
      view.symbols.has(symbol, Flag.getter) ||
      (kind !== 'method' && kind !== 'function');
    walk.afterwards(() => {
      if (isOpen || !(subject.hasUsers || [...bases.values()].some(({ hasUsers }) => hasUsers)))
        toOwner(true);
    });
  }

  /** To the callers of each method above it, which are asked for once. */
  #throughBases({ reached }: Subject): Map<string, { hasUsers: boolean }> {
    const bases = new Set(this.#basesOf(reached.id));
    const found = new Map<string, { hasUsers: boolean }>();
    for (const id of bases) {
      for (const next of this.#basesOf(id)) bases.add(next);
      const base = this.#bases.get(id) ?? { hasUsers: false };
      found.set(id, base);
      if (this.#bases.has(id)) continue;
      this.#bases.set(id, base);
      this.#walk.onUse(id, (usage) => {
        if ((usage.kind !== 'call' && usage.kind !== 'reference') || usage.isSuper) return;
        base.hasUsers = true;
        this.#files.toUser(reached, usage, { how: 'dispatches', isLoose: true });
      });
    }
    return found;
  }

  #toNamesakes({ reached, name }: Subject, isMember: boolean): void {
    const walk = this.#walk;
    walk.possibly(reached.distance, () => {
      const follow = (how: How) => (usage: Usage) =>
        this.#files.toUser(reached, usage, { how, isPossible: true, isLoose: true });
      walk.onNamesake(name, follow('namesake'));
      if (isMember) walk.onQuote(wordKeyOf(name), follow('names'));
    });
  }

  #fromTopLevel(subject: Subject): void {
    const { reached, view, symbol, name } = subject;
    const { path } = reached;
    const [walk, files] = [this.#walk, this.#files];
    if (this.#mode === 'calls' && !reached.via && !isApart(path)) this.#toNamesakes(subject, false);
    if (view.symbols.isExported(symbol)) files.asModule(reached, path);
    const keys = [
      quoteKeyOf(name, moduleNamesOf(path)[0]),
      ...(view.symbols.has(symbol, Flag.provider) ? [wordKeyOf(name)] : []),
    ];
    for (const key of keys) {
      walk.onQuote(key, (usage) => {
        subject.hasUsers = true;
        files.toNamer(reached, path, usage);
      });
    }
    walk.afterwards(() => this.#fromUnused(subject));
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
      isTestCode(path);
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
    const reach = this.#graph.rulesOf(path)?.extensions;
    if (!reach || kind !== 'method') return undefined;
    // Its type is in another file, or in another package, in which case it stands alone.
    const types = this.#graph
      .named(
        id
          .slice(path.length + 2)
          .split('.')
          .at(-2) ?? '',
      )
      .filter((node) => /^(?:class|enum|type)$/.test(node.kind));
    const isNear = (node: { path?: string }): boolean =>
      reach === 'in its folder'
        ? folderOf(node.path ?? '') === folderOf(path)
        : this.#graph.packagesOf(node.path ?? '')[0] === this.#graph.packagesOf(path)[0];
    return types.find(isNear)?.id;
  }
}

/** Product code does not know the names of what is in tests and examples. */
function isApart(path: string): boolean {
  return isTestCode(path) || /^(?:example|benchmark|docs)$/.test(placeOf(path) ?? '');
}

/** Whether what has changed may be its type, and not only what it does. */
function isShape({ reached, kind }: Subject): boolean {
  return !reached.via || kind === 'interface' || kind === 'type';
}
