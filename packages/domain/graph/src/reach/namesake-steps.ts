import { wordKeyOf } from '../facts/quotes.ts';
import type { Graph } from '../view/graph.ts';
import type { Usage } from '../view/usages.ts';
import type { FileSteps } from './file-steps.ts';
import type { How } from './model.ts';
import type { Subject } from './subject.ts';
import type { Walk } from './walk.ts';

/** Where a change may go from a symbol by its name alone. */
export class NamesakeSteps {
  readonly #graph: Graph;
  readonly #walk: Walk;
  readonly #files: FileSteps;
  readonly #names = new Set<string>();

  constructor(graph: Graph, walk: Walk, files: FileSteps) {
    this.#graph = graph;
    this.#walk = walk;
    this.#files = files;
  }

  /** Whether anything may mean a member by this name alone. */
  has(name: string): boolean {
    const graph = this.#graph;
    return graph.namesakesOf(name).length > 0 || graph.quotesOf(wordKeyOf(name)).length > 0;
  }

  /** Once for each name, since the first way to them is the best. */
  from({ reached, name }: Subject, isMember: boolean): void {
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
}
