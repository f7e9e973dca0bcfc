import { isToolSettings } from '@codegenie/formats/place';
import { isTestCode } from '@codegenie/formats/test-names';
import { ImportFlag } from '../facts/vocabulary.ts';
import { symbolId } from '../model.ts';
import type { Graph } from '../view/graph.ts';
import type { Usage } from '../view/usages.ts';
import { Loading } from './loading.ts';
import type { Reached } from './model.ts';
import { areAllReaders, mayName, type Namers, namersOf, sureNamersOf } from './naming.ts';
import type { Step, Walk } from './walk.ts';

/** Where a change goes from a file: as it loads, as a module that is passed around, and as a program. */
export class FileSteps {
  readonly loading: Loading;
  /** The files that nothing imports or names, each with the way to it. Something unseen may run them. */
  readonly orphans = new Map<string, Reached>();
  readonly #graph: Graph;
  readonly #walk: Walk;
  readonly #isTest: (path: string) => boolean;
  readonly #modules = new Set<string>();
  readonly #programs = new Set<string>();
  readonly #followed = new Set<Namers>();

  constructor(graph: Graph, walk: Walk, isTest: (path: string) => boolean) {
    this.loading = new Loading(graph);
    this.#graph = graph;
    this.#walk = walk;
    this.#isTest = isTest;
  }

  /** To the code that has a usage, and to its file if it runs as that loads. */
  toUser(via: Reached, usage: Usage, step: Step): void {
    const { kind, from, path, line, isOnLoad, isAsProgram } = usage;
    if (isAsProgram && from === path) {
      this.asProgram(via, path);
      return;
    }
    this.#walk.step(via, from, path, step, line);
    // To name something fails only if that very thing is gone, or lacks what is taken from it.
    const mayFail = kind === 'call' || (!via.via && (via.seed.isReshaped || usage.isThrough));
    if (isOnLoad && mayFail && !isAsProgram && this.loading.runsCode(path))
      this.#walk.step(via, path, path, step, line);
  }

  /** What a file does as it loads has changed. */
  fromLoading(reached: Reached): void {
    const { path } = reached;
    const walk = this.#walk;
    if (!this.loading.runsCode(path)) {
      for (const id of this.#graph.topLevelOf(path))
        walk.step(reached, id, path, { how: 'accompanies', isPossible: true });
      return;
    }
    if (reached.how !== 'accompanies')
      for (const other of this.loading.companionsOf(path))
        walk.step(reached, other, other, { how: 'accompanies' });
    for (const usage of this.#graph.usagesOf(path)) {
      const isErased = (usage.flags ?? 0) & ImportFlag.typeOnly;
      if (
        usage.kind !== 'mention' &&
        usage.kind !== 'export' &&
        !isErased &&
        (usage.kind !== 'name' || this.#graph.rulesOf(usage.path)?.submodulesOf)
      )
        this.toUser(reached, usage, { how: 'imports' });
    }
    if (this.loading.isValue(path)) this.asModule(reached, path);
    else if (this.#graph.locate(symbolId(path, 'main'))) this.asProgram(reached, path);
  }

  /** Something in a module has changed, which concerns the code that does not say what it takes from it. */
  asModule(via: Reached, path: string): void {
    if (this.#modules.has(path) || !this.loading.isValue(path)) return;
    this.#modules.add(path);
    this.#walk.possibly(via.distance, () => {
      const graph = this.#graph;
      const usages = graph.usagesOf(path);
      for (const usage of usages) this.#toHolder(via, usage);
      this.toSureNamers(via, path);
      const isImported = usages.some(({ kind }) => kind !== 'mention');
      if (this.#isTest(path) || (isImported && !isTestCode(path) && graph.isCode(path))) return;
      const namers = namersOf(graph, path);
      const isReshaped = !via.via && via.seed.isReshaped;
      for (const own of namers.filter((each) => isReshaped || !this.#followed.has(each))) {
        this.#followed.add(own);
        this.#toNamers(via, own);
      }
      if (!isImported && !areAllReaders(graph, namers, path)) this.orphans.set(path, via);
    });
  }

  /** To the tests that may start a file as a program. */
  asProgram(via: Reached, path: string): void {
    if (this.#programs.has(path)) return;
    this.#programs.add(path);
    this.#toNamers(
      via,
      namersOf(this.#graph, path)
        .flat()
        .filter((namer) => isTestCode(namer.path)),
    );
  }

  toSureNamers(via: Reached, path: string): void {
    for (const usage of sureNamersOf(this.#graph, path)) this.toNamer(via, path, usage);
  }

  /** A tool's settings name many files that it does not run. */
  toNamer(via: Reached, named: string, usage: Usage): void {
    if (mayName(this.#graph, usage.path, named) && !isToolSettings(usage.path))
      this.toUser(via, usage, { how: 'names', isPossible: true });
  }

  #toHolder(via: Reached, usage: Usage): void {
    const { kind, path, isBare, flags = 0 } = usage;
    if (kind === 'export' || (kind === 'import' && this.loading.passesImportsOn(path)))
      this.asModule(via, path);
    else if (
      kind === 'reference' ||
      kind === 'call' ||
      (!(flags & ImportFlag.typeOnly) && !this.#graph.rulesOf(path)?.submodulesOf && isBare?.())
    )
      this.toUser(via, usage, { how: 'holds', isPossible: true });
  }

  #toNamers(via: Reached, namers: readonly Usage[]): void {
    for (const namer of namers) this.toUser(via, namer, { how: 'names', isPossible: true });
  }
}
