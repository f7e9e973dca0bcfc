import { memoized } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import { quoteKeyOf, wordKeyOf } from '../facts/quotes.ts';
import { Flag } from '../facts/vocabulary.ts';
import type { FileView } from '../view/file-view.ts';
import type { Graph } from '../view/graph.ts';
import type { Usage } from '../view/usages.ts';
import type { FileSteps } from './file-steps.ts';
import { MemberSteps } from './member-steps.ts';
import type { How, Reached } from './model.ts';
import { NamesakeSteps } from './namesake-steps.ts';
import { moduleNamesOf } from './naming.ts';
import { isApart, type Mode, type Subject } from './subject.ts';
import type { Walk } from './walk.ts';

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
  readonly #namesakes: NamesakeSteps;
  readonly #members: MemberSteps;

  constructor(graph: Graph, walk: Walk, files: FileSteps, mode: Mode) {
    this.#graph = graph;
    this.#walk = walk;
    this.#files = files;
    this.#mode = mode;
    this.#namesakes = new NamesakeSteps(graph, walk, files);
    this.#members = new MemberSteps(graph, walk, files, this.#namesakes, mode);
  }

  from(reached: Reached): void {
    const { view, symbol = 0 } = this.#graph.locate(reached.id) ?? {};
    if (!view) return;
    const kind = view.symbols.kindOf(symbol);
    const name = view.symbols.facts.nameOfSymbol(symbol);
    // A string in a type runs nothing.
    if (reached.how === 'names' && isErased(view, symbol, this.#graph)) return;
    const subject = { reached, view, symbol, kind, name, hasUsers: false, hasProductUsers: false };
    const owner = this.#members.ownerOf(subject);
    for (const usage of this.#graph.usagesOf(reached.id)) this.#toUser(subject, usage);
    if (kind === 'test') this.#fromTest(subject, owner);
    else if (owner === undefined) this.#fromTopLevel(subject);
    else this.#members.from(subject, owner);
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
    if (this.#graph.kindOf(owner) === 'function')
      this.#walk.step(reached, owner, reached.path, { how: 'contains' });
    for (const usage of this.#graph.usagesOf(owner))
      if (usage.kind === 'extends') this.#files.toUser(reached, usage, { how: 'extends' });
  }

  #fromTopLevel(subject: Subject): void {
    const { reached, view, symbol, name } = subject;
    const { path } = reached;
    const files = this.#files;
    if (this.#mode === 'calls' && !reached.via && !isApart(path))
      this.#namesakes.from(subject, false);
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
    const isListed = view.symbols.decoratorNamesOf(symbol).some((each) => /regist/i.test(each));
    const isExplained = hasProductUsers || !isDecorated || view.symbols.has(symbol, Flag.provider);
    if (hasUsers && isExplained && !isListed) return;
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

/** Whether what has changed may be its type, and not only what it does. */
function isShape({ reached, kind }: Subject): boolean {
  return !reached.via || kind === 'interface' || kind === 'type';
}
