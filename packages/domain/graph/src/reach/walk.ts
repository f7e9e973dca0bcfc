import type { Key } from '../keys.ts';
import type { Graph } from '../view/graph.ts';
import { linksTo, mentions } from '../view/postings.ts';
import type { Usage } from '../view/usages.ts';
import type { How, Reached, Seed } from './model.ts';

/** What to do with each place that is found. */
export type Follow = (usage: Usage) => void;

export interface Step {
  readonly how: How;
  readonly line?: number | undefined;
  readonly isPossible?: boolean;
  readonly isLoose?: boolean;
}

/** Says, for each node that is reached, where to go on. */
export type Expand = (reached: Reached) => void;

/**
 * A breadth-first walk backwards. All that one level asks of the index is found in one pass over it. Steps
 * that are only possible wait until the sure ones are done, so each node has its surest way, and then its
 * shortest. A node is reached once, so a cycle is walked once.
 */
export class Walk {
  readonly reached = new Map<string, Reached>();
  readonly #graph: Graph;
  #next: Reached[] = [];
  /** By distance. Undefined once their turn has come. */
  #possible: (() => void)[][] | undefined = [];
  #users = new Map<string, Follow[]>();
  #namesakes = new Map<string, Follow[]>();
  #quotes = new Map<Key, Follow[]>();
  #afterwards: (() => void)[] = [];

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  run(seeds: readonly Seed[], expand: Expand): void {
    for (const seed of seeds) {
      const { id, isPossible = false } = seed;
      const path = this.#graph.pathOf(id) ?? id;
      const start = (): void =>
        this.#add({ id, path, how: 'changed', seed, distance: 0, isPossible, isLoose: false });
      if (isPossible) this.possibly(0, start);
      else start();
    }
    while (this.#hasWork()) this.#level(expand);
    const waiting = this.#possible ?? [];
    this.#possible = undefined;
    for (let distance = 0; distance < waiting.length || this.#hasWork(); distance++) {
      for (const work of waiting[distance] ?? []) work();
      this.#level(expand);
    }
  }

  step(
    via: Reached,
    id: string,
    path: string,
    { how, line, isPossible = false, isLoose = false }: Step,
  ): void {
    if (this.reached.has(id)) return;
    const distance = via.distance + 1;
    const take = (): void =>
      this.#add({
        id,
        path,
        how,
        line,
        via,
        seed: via.seed,
        distance,
        isPossible: isPossible || via.isPossible,
        isLoose: isLoose || via.isLoose,
      });
    if (isPossible) this.possibly(distance, take);
    else take();
  }

  /** Puts work off until all that is sure is known. */
  possibly(distance: number, work: () => void): void {
    if (!this.#possible) work();
    else {
      this.#possible[distance] ??= [];
      this.#possible[distance].push(work);
    }
  }

  onUse(id: string, follow: Follow): void {
    listUnder(this.#users, id, follow);
  }

  onNamesake(name: string, follow: Follow): void {
    listUnder(this.#namesakes, name, follow);
  }

  onQuote(key: Key, follow: Follow): void {
    listUnder(this.#quotes, key, follow);
  }

  /** For what depends on all that this level finds. */
  afterwards(work: () => void): void {
    this.#afterwards.push(work);
  }

  #add(reached: Reached): void {
    if (this.reached.has(reached.id)) return;
    this.reached.set(reached.id, reached);
    this.#next.push(reached);
  }

  #hasWork(): boolean {
    return this.#next.length + this.#users.size + this.#namesakes.size + this.#quotes.size > 0;
  }

  #level(expand: Expand): void {
    for (const reached of this.#next.splice(0)) expand(reached);
    const [users, namesakes, quotes, afterwards] = [
      this.#users,
      this.#namesakes,
      this.#quotes,
      this.#afterwards,
    ];
    [this.#users, this.#namesakes, this.#quotes, this.#afterwards] = [
      new Map(),
      new Map(),
      new Map(),
      [],
    ];
    const keys = [
      ...[...users.keys()].map(linksTo),
      ...[...namesakes.keys()].map(mentions),
      ...quotes.keys(),
    ];
    for (const view of this.#graph.viewsUnder(keys)) {
      view.usages().each(users, namesakes, (used, usage, isResolved) => {
        for (const follow of (isResolved ? users : namesakes).get(used) ?? []) follow(usage);
      });
      if (quotes.size === 0 || !this.#graph.isCode(view.symbols.path)) continue;
      view.usages().eachQuote(quotes, (key, usage) => {
        for (const follow of quotes.get(key) ?? []) follow(usage);
      });
    }
    for (const work of afterwards) work();
  }
}

function listUnder<Name>(lists: Map<Name, Follow[]>, name: Name, follow: Follow): void {
  const list = lists.get(name);
  if (list) list.push(follow);
  else lists.set(name, [follow]);
}
