import type { Graph } from '../view/graph.ts';
import type { How, Reached, Seed } from './model.ts';

export interface Step {
  readonly how: How;
  readonly isPossible?: boolean;
  readonly isLoose?: boolean;
  readonly hasRivals?: boolean;
}

/** Says, for each node that is reached, where to go on. */
export type Expand = (reached: Reached) => void;

/**
 * A breadth-first walk backwards. Steps that are only possible wait until the sure ones are done, so each
 * node has its surest way, and then its shortest. A node is reached once, so a cycle is walked once.
 */
export class Walk {
  readonly reached = new Map<string, Reached>();
  readonly #graph: Graph;
  #next: Reached[] = [];
  /** By distance. Undefined once their turn has come. */
  #possible: (() => void)[][] | undefined = [];

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  run(seeds: readonly Seed[], expand: Expand): void {
    for (const seed of seeds) {
      const { id, isPossible = false } = seed;
      const path = this.#graph.pathOf(id) ?? id;
      const start = (): void =>
        this.#add({
          id,
          path,
          how: 'changed',
          seed,
          distance: 0,
          isPossible,
          isLoose: false,
          hasRivals: false,
        });
      if (isPossible) this.possibly(0, start);
      else start();
    }
    while (this.#next.length > 0) this.#level(expand);
    const waiting = this.#possible ?? [];
    this.#possible = undefined;
    for (let distance = 0; distance < waiting.length || this.#next.length > 0; distance++) {
      for (const work of waiting[distance] ?? []) work();
      this.#level(expand);
    }
  }

  step(via: Reached, id: string, path: string, step: Step, line?: number): void {
    if (this.reached.has(id)) return;
    const { how, isPossible = false, isLoose = false, hasRivals = false } = step;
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
        hasRivals: hasRivals || via.hasRivals,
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

  #add(reached: Reached): void {
    if (this.reached.has(reached.id)) return;
    this.reached.set(reached.id, reached);
    this.#next.push(reached);
  }

  #level(expand: Expand): void {
    for (const reached of this.#next.splice(0)) expand(reached);
  }
}
