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

  /** Whether anything may mean a member by its name alone. */
  has(subject: Subject): boolean {
    return this.#callsOf(subject).length > 0 || this.#stringsOf(subject).length > 0;
  }

  /** Once for each name in each language, since the first way to them is the best. */
  from(subject: Subject, isMember: boolean): void {
    const { reached, name } = subject;
    const key = `${isMember} ${this.#graph.languageOf(reached.path)?.name} ${name}`;
    if (this.#names.has(key)) return;
    this.#names.add(key);
    this.#walk.possibly(reached.distance, () => {
      const follow = (usages: readonly Usage[], how: How): void => {
        for (const usage of usages)
          this.#files.toUser(reached, usage, { how, isPossible: true, isLoose: true });
      };
      follow(this.#callsOf(subject), 'namesake');
      if (!isMember) return;
      follow(this.#stringsOf(subject), 'names');
      follow(this.#promisedCallsOf(subject), 'namesake');
    });
  }

  #callsOf({ name, reached }: Subject): readonly Usage[] {
    return this.#graph.namesakesOf(name, reached.path);
  }

  /** A class need not say that it has an interface's shape. */
  #promisedCallsOf({ name, reached }: Subject): Usage[] {
    const graph = this.#graph;
    if (!graph.rulesOf(reached.path)?.erasesTypes) return [];
    const uses = graph.promisesOf(name).flatMap(graph.usagesOf);
    return this.#meaning(
      reached.path,
      uses.filter(({ kind }) => kind === 'call'),
    );
  }

  #stringsOf({ name, reached }: Subject): Usage[] {
    return this.#meaning(reached.path, this.#graph.quotesOf(wordKeyOf(name)));
  }

  #meaning(home: string, usages: readonly Usage[]): Usage[] {
    return usages.filter(({ path }) => this.#graph.canMean(path, home));
  }
}
